// Screenshots of the Python documentation as Playwright takes them, for trying the comparison on real pages.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { findBrowser } from '../../core/src/internal.ts';
import { pythonDocs } from './real-sites.ts';

const paragraphAt = (index: string): string =>
  `((all) => all[${index}])([...document.querySelectorAll('div.body p')].filter((p) => p.innerText.length > 20))`;

const insertBefore = (index: string): string =>
  `${paragraphAt(index)}.insertAdjacentHTML('beforebegin', '<p>This paragraph is new, and says so in one line.</p>')`;

const addStyle = (css: string): string => `document.head.insertAdjacentHTML('beforeend', '<style>${css}</style>')`;

/** Scripts that edit a page. */
export const EDITS = {
  /** Reverses a word halfway down, which keeps its width. */
  word: `{
    const walker = document.createTreeWalker(document.querySelector('div.body'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) if (/[a-z]{6}/.test(walker.currentNode.data)) texts.push(walker.currentNode);
    const text = texts[texts.length >> 1];
    text.data = text.data.replace(/[a-z]{6,}/, (word) => [...word].reverse().join(''));
  }`,
  colour: addStyle('div.body a, div.sphinxsidebar a, div.related a { color: #c2410c !important }'),
  paragraph: insertBefore('Math.min(1, all.length - 1)'),
  lowerParagraph: insertBefore('all.length >> 1'),
  banner: `document.body.insertAdjacentHTML('afterbegin', '<div style="height:40px;background:#fc0">Winter sale</div>')`,
};

export type Edit = keyof typeof EDITS;

export type Shoot = (route: string, script?: string) => Promise<Buffer>;

export async function withDocsScreenshots<T>(use: (shoot: Shoot) => Promise<T>): Promise<T> {
  const browser = await chromium.launch({ executablePath: findBrowser(process.env) ?? undefined });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    return await use(async (route, script) => {
      await page.goto(pathToFileURL(path.join(pythonDocs(), route)).href);
      if (script) await page.evaluate(script);
      return page.screenshot({ fullPage: true, timeout: 120_000 });
    });
  } finally {
    await browser.close();
  }
}

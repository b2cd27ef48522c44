// Edits to one element of a page. It is marked on both sides, so that a cause's selector can be tried against it.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { Page } from 'playwright-core';
import type { Dice, Draft, Kind } from './edit.ts';

export const HTML_KINDS: Kind[] = ['text', 'image', 'added', 'removed'];

interface Request {
  kind: Kind;
  rolls: [number, number];
  images: string[];
}

/** Runs in the page, whose own scripts are off. It leaves the page as it was. */
function editElement({ kind, rolls, images }: Request): { base: string; head: string; summary: string } | null {
  const pick = <Item>(items: Item[], roll: number): Item | undefined => items[Math.floor(roll * items.length)];
  const ownText = (element: Element): Node | undefined =>
    [...element.childNodes].find((node) => node instanceof Text && /\w{3}/.test(node.data));
  const suits = (element: Element): boolean => {
    if (kind === 'image') return element.localName === 'img';
    return kind === 'text'
      ? !!ownText(element)
      : element.matches('p, li, h2, h3, h4, div, a, img, tr, dt, section, button');
  };
  const visible = [...document.body.querySelectorAll('*')].filter(
    (element) => element.checkVisibility() && suits(element),
  );
  const chosen = pick(visible, rolls[0]);
  if (!chosen) return null;

  chosen.setAttribute('data-edit', '');
  const copy = document.documentElement.cloneNode(true) as HTMLElement;
  chosen.removeAttribute('data-edit');
  const serialize = (): string => `<!doctype html>${copy.outerHTML}`;
  const base = serialize();
  const target = copy.querySelector('[data-edit]') as Element;
  const text = ownText(target);
  if (kind === 'removed') target.remove();
  else if (kind === 'image') target.setAttribute('src', pick(images, rolls[1]) ?? '');
  else if (kind === 'text' && text) {
    const word = pick(['Zebra', 'Zebra crossing over the wide and busy road'], rolls[1]) ?? '';
    text.textContent = (text.textContent ?? '').replace(/\w{3,}/, word);
  } else {
    // Half of the new elements are copies of their neighbour, which are the hardest to tell from it.
    const isCopy = rolls[1] < 0.5 || target.matches('li, tr, a, dt, img');
    const added = isCopy ? (target.cloneNode(true) as Element) : document.createElement('div');
    if (!isCopy) added.className = 'promo';
    if (added.localName !== 'img') (added.querySelector('td, th') ?? added).append(' Zebra sale');
    added.removeAttribute('id');
    added.setAttribute('data-edit', '');
    target.removeAttribute('data-edit');
    target.before(added);
  }
  return { base, head: serialize(), summary: chosen.outerHTML.replace(/\s+/g, ' ').slice(0, 120) };
}

export async function editHtml(
  kind: Kind,
  page: Page,
  folder: string,
  route: string,
  dice: Dice,
): Promise<Draft | null> {
  const images = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(png|jpg|svg)$/.test(file))
    .sort()
    .map((file) => path.posix.relative(path.posix.dirname(route), `/${file}`));
  const request: Request = { kind, rolls: [dice.roll(), dice.roll()], images };
  const edited = await page.evaluate(editElement, request);
  if (!edited) return null;
  return {
    summary: edited.summary,
    files: { base: { [route]: edited.base }, head: { [route]: edited.head } },
    async isNamedBy({ type, selector, to }, open) {
      if (type !== kind || !selector || (kind === 'text' && !to?.includes('Zebra'))) return false;
      const shown = await open(kind === 'removed' ? 'base' : 'head');
      return shown.evaluate((css) => !!document.querySelector('[data-edit]')?.matches(css), selector);
    },
  };
}

// Makes the pictures in docs/images from real runs on the example shop: `pnpm build && node scripts/pictures.ts`.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Size } from '../packages/core/src/index.ts';
import { difftool } from '../packages/testkit/src/cli.ts';
import { commit, git } from '../packages/testkit/src/git.ts';
import { launchViewingBrowser } from '../packages/testkit/src/viewing.ts';
import { ROOT } from './bundle.ts';

const SHOP = path.join(ROOT, 'examples/shop');

/** Shoots a run's report at the view that `link` names. */
async function shootReport(out: string, link: string, name: string, viewport: Size): Promise<void> {
  const browser = await launchViewingBrowser();
  try {
    const page = await browser.newPage({ viewport });
    await page.goto(`${pathToFileURL(path.join(out, 'report.html')).href}#${link}`, { waitUntil: 'networkidle' });
    await page.screenshot({ path: path.join(ROOT, 'docs/images', name), animations: 'disabled' });
  } finally {
    await browser.close();
  }
}

/** The README's picture: one edited line makes the buttons unreadable. It prints the text that goes with it. */
async function brokenChange(cwd: string): Promise<void> {
  cpSync(path.join(SHOP, 'base'), cwd, { recursive: true });
  git(cwd, 'init', '--quiet', '--initial-branch', 'main');
  commit(cwd, { '.gitignore': 'diff-output\n' });
  const sheet = path.join(cwd, 'shop.css');
  writeFileSync(sheet, readFileSync(sheet, 'utf8').replace('  color: #fff;', '  color: #1e2f27;'));

  const { code, stdout, stderr, out } = await difftool(['--against', 'main', '--no-cache'], { cwd });
  if (code !== 1) throw new Error(`The edit was meant to fail the run.\n${stderr}${stdout}`);
  console.log(stdout);
  await shootReport(out, '', 'broken-change.png', { width: 1100, height: 358 });
}

async function exampleReport(out: string): Promise<void> {
  await difftool(['examples/shop/base', 'examples/shop/head', '--out', out], { cwd: ROOT });
  await shootReport(out, 'route=root&mode=split&change=2', 'report.png', { width: 1440, height: 900 });
}

const scratch = mkdtempSync(path.join(tmpdir(), 'difftool-pictures-'));
try {
  await brokenChange(path.join(scratch, 'shop'));
  await exampleReport(path.join(scratch, 'example'));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

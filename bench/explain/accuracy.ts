// Each edit is a route of its own, under `/e<n>/`, so that one run of the CLI covers many.
import type { Summary } from '@difftool/core';
import { findBrowser, groupCauses, ungroupCauses } from '@difftool/core/internal';
import { listen, type LoopbackServer } from '@difftool/testkit/server';
import { chromium, type Page } from 'playwright-core';
import sirv from 'sirv';
import { median, type Row } from '../support/index.ts';
import { runCli } from './cli.ts';
import { editCss, type RuleInUse, rulesInUse } from './css-edits.ts';
import { type Dice, type Edit, KINDS, seededDice } from './edit.ts';
import { editHtml, HTML_KINDS } from './html-edits.ts';
import type { Site } from './sites.ts';

interface Result {
  edit: Edit;
  right: boolean;
  causes: Summary['causes'];
}

function serveEdits(edits: Edit[], side: 'base' | 'head'): Promise<LoopbackServer> {
  return listen((request, response) => {
    const [, index, file = ''] = /^\/e(\d+)([^?]*)/.exec(request.url ?? '') ?? [];
    const edit = edits[Number(index)];
    const replaced = edit?.files[side][file];
    if (edit && replaced === undefined)
      return sirv(edit.site.folder, { dev: true })(Object.assign(request, { url: file }), response);
    response.writeHead(edit ? 200 : 404, {
      'content-type': `text/${file.endsWith('.css') ? 'css' : 'html'}; charset=utf-8`,
    });
    response.end(replaced);
  });
}

/** Draws edits without end, of each kind and site in turn. */
async function* drawEdits(sites: Site[], page: Page, dice: Dice): AsyncGenerator<Edit, never> {
  const rules = new Map<string, RuleInUse[]>();
  for (;;) {
    for (const site of sites) {
      const route = dice.pick(site.routes) ?? '/';
      const server = await listen(sirv(site.folder, { dev: true }));
      await page.goto(server.url + route);
      await server.close();
      const inUse = rules.get(site.name + route) ?? (await rulesInUse(page, site.folder));
      rules.set(site.name + route, inUse);
      const drawn: Edit[] = [];
      for (const kind of KINDS) {
        const draft = HTML_KINDS.includes(kind)
          ? await editHtml(kind, page, site.folder, route, dice)
          : editCss(kind, inUse, dice);
        if (draft) drawn.push({ kind, site, route, ...draft });
      }
      yield* drawn;
    }
  }
}

/** The results of those edits that change pixels. */
async function tryEdits(edits: Edit[], page: Page): Promise<Result[]> {
  const servers = { base: await serveEdits(edits, 'base'), head: await serveEdits(edits, 'head') };
  const routes = edits.map(({ route }, index) => `/e${index}${route}`);
  const { summary } = await runCli([
    servers.base.url,
    servers.head.url,
    '--routes',
    JSON.stringify(routes),
    '--images',
    'none',
  ]);
  const results: Result[] = [];
  for (const [index, record] of ungroupCauses(summary.routes, summary.causes).entries()) {
    const edit = edits[index];
    if (!edit || record.changes.length === 0) continue;
    // What a run of this route alone would list.
    const { causes } = groupCauses([record]);
    const open = (side: 'base' | 'head'): Promise<Page> => page.goto(servers[side].url + record.route).then(() => page);
    results.push({ edit, causes, right: !!causes[0] && (await edit.isNamedBy(causes[0], open)) });
  }
  await Promise.all([servers.base.close(), servers.head.close()]);
  return results;
}

function report(results: Result[]): Row[] {
  for (const { edit, right, causes } of results.filter((result) => !result.right || result.causes.length > 1)) {
    console.log(`${right ? 'extra' : 'MISS '} ${edit.site.name}${edit.route}, ${edit.kind}: ${edit.summary}`);
    for (const { selector, description, rule } of causes.slice(0, 4))
      console.log(`        ${selector}  ${description}  ${rule?.source ?? ''}`);
  }
  const rowFor = (work: string, some: Result[]): Row => {
    const right = some.filter((result) => result.right).length;
    return { work, ours: `${right} of ${some.length}`, value: (100 * right) / some.length, unit: '%' };
  };
  const counts = results.map(({ causes }) => causes.length);
  const ours = `one in ${counts.filter((listed) => listed === 1).length} of ${counts.length}`;
  return [
    { ...rowFor('The first cause is the edit', results), atLeast: 90 },
    ...KINDS.map((kind) =>
      rowFor(
        `… ${kind}`,
        results.filter(({ edit }) => edit.kind === kind),
      ),
    ).filter(({ value }) => value >= 0),
    { work: 'Causes listed, median', ours, value: median(counts), unit: '', atMost: 1 },
  ];
}

/** Judges `count` edits that change pixels. */
export async function measureAccuracy(sites: Site[], seed: number, count: number): Promise<Row[]> {
  const browser = await chromium.launch({ executablePath: findBrowser(process.env) ?? undefined });
  try {
    const page = await browser.newPage({ javaScriptEnabled: false, viewport: { width: 1280, height: 800 } });
    // The TypeScript loader wraps named functions in a call to this, those sent to the page too.
    page.on('load', () => void page.evaluate('globalThis.__name = (value) => value').catch(() => undefined));
    const drawn = drawEdits(sites, page, seededDice(seed));
    const results: Result[] = [];
    while (results.length < count) {
      const batch: Edit[] = [];
      while (batch.length < Math.max(10, count - results.length)) batch.push((await drawn.next()).value);
      const tried = await tryEdits(batch, page);
      if (tried.length === 0) throw new Error('None of a whole batch of edits changed a pixel. Does the site load?');
      results.push(...tried);
    }
    return report(results.slice(0, count));
  } finally {
    await browser.close();
  }
}

import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { renderHtmlReport, routeFragment } from '@difftool/core/internal';
import { difftool, scratchFolder } from '@difftool/testkit';
import { RECOLOURED, SHIFTED, textOf } from './support.ts';

/** A real run with a route of each status. */
export async function run() {
  const cwd = scratchFolder({
    'base/same.png': RECOLOURED.base,
    'head/same.png': RECOLOURED.base,
    'base/recoloured #1 100%.png': RECOLOURED.base,
    'head/recoloured #1 100%.png': RECOLOURED.head,
    'base/shifted.png': SHIFTED.base,
    'head/shifted.png': SHIFTED.head,
    'head/added.png': RECOLOURED.head,
    'base/removed.png': RECOLOURED.base,
    'base/broken.png': RECOLOURED.base,
    'head/broken.png': RECOLOURED.head.subarray(0, 100),
  });
  const { summary, out } = await difftool(['base', 'head'], { cwd });
  const route = (name) => summary.routes.find((entry) => entry.route.startsWith(name));
  const report = pathToFileURL(path.join(out, 'report.html')).href;
  return { summary, out, route, report, linkTo: (name) => report + routeFragment(route(name)) };
}

export const cause = (id, selector, description, routes) => ({
  id,
  type: 'style',
  selector,
  description,
  routes,
  property: null,
  from: null,
  to: null,
  rule: null,
});

/** That run's images, under a summary with everything that a site's run can hold. */
export async function siteReport(edit = () => {}) {
  const { summary, out, route } = await run();
  const recoloured = route('recoloured');
  const entry = (name, viewport, verdict, causes, more = {}) => ({
    ...recoloured,
    route: name,
    viewport,
    colorScheme: 'light',
    locale: 'en-US',
    verdict,
    outDir: `${name.slice(1)}-${viewport}`,
    changes: recoloured.changes.map((change, index) => ({ ...change, causes: causes[index] ?? [] })),
    ...more,
  });
  const site = {
    ...summary,
    exitCode: 1,
    counts: { pass: 2, warning: 2, fail: 1 },
    routes: [
      entry('/about', '1280x800', 'pass', [], { status: 'unchanged', changes: [], diffRatio: 0 }),
      entry('/pricing', '1280x800', 'pass', [['c1']]),
      entry('/docs', '1280x800', 'warning', [[], ['c2']], {
        notes: ['The font Inter never loaded.'],
        ignored: [{ reason: 'mask', selector: '#ad', base: null, head: { x: 20, y: 130, width: 100, height: 50 } }],
      }),
      entry('/pricing', '375x667', 'fail', [['c1']]),
      entry('/new', '1280x800', 'warning', [], {
        status: 'added',
        changes: [],
        diffRatio: 0,
        baseSize: null,
        images: { ...recoloured.images, base: null, diff: null },
      }),
    ],
    causes: [
      {
        ...cause('c1', '.btn', 'background-color #0000c8 → #c80000', ['/pricing']),
        rule: { selector: '.btn', source: '/site.css:12' },
      },
      cause('c2', 'h1', 'font-size 20px → 22px', ['/docs']),
    ],
    problems: ['The sitemap was empty.'],
    notes: ['Stopped at 1000 routes.'],
    drift: [{ field: 'os', base: 'linux', head: 'darwin' }],
    gates: [{ name: 'max-changes', value: 4, limit: 1, ok: false, message: '4 routes changed, and the limit is 1' }],
    regressions: [{ route: '/docs', variants: [{ variant: '', prior: 0.01, current: 0.06 }] }],
    baseline: 'shots',
  };
  edit(site);
  writeFileSync(path.join(out, 'report.html'), await renderHtmlReport(site));
  return { url: pathToFileURL(path.join(out, 'report.html')).href, out };
}

export const names = (page) => textOf(page, '.route-card b');

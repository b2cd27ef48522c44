import { difftool, scratchFolder } from '@difftool/testkit';
import { buildApp, builtApp, copyApp, type Edits } from '@difftool/testkit/apps/index';
import { expect, test } from 'vitest';

const DIALOG = { path: '/settings', name: 'dialog', steps: [{ click: '#open-dialog' }] };

async function defectsOf(edits: Edits, routes: unknown[], ...flags: string[]) {
  const head = buildApp(copyApp('react', scratchFolder(), edits));
  const { summary, stdout } = await difftool([
    builtApp('react'),
    head,
    '--spa',
    '--routes',
    JSON.stringify(routes),
    ...flags,
  ]);
  return { summary, lines: /^Defects\n(.*?)\n\n/s.exec(stdout)?.[1] ?? '' };
}

test('edits that break a React app are each named once, with their causes', async () => {
  const { lines } = await defectsOf(
    {
      'src/components/ProductCard.jsx': (source) =>
        source.replace('{product.price}', '{product.cost * 1}').replace('dark:text-slate-300', 'dark:text-slate-700'),
      'src/pages/Settings.jsx': ['<Button color="error">Delete</Button>', ''],
      'src/components/Layout.jsx': ['<main className="', '<main className="min-w-[480px] '],
    },
    ['/products', DIALOG],
    '--viewport=mobile',
    '--color-scheme=light,dark',
  );
  console.log(lines);
  expect(lines).toMatch(/"Delete" is gone from the dialog "Close your account\?".*\n.*removed/);
  expect(lines).toMatch(/now reads "\$NaN".*\n.*→ "\$NaN"/);
  expect(lines).toMatch(/The contrast of .* fell from [\d.]+:1 to 1\.\d:1.*dark.*\n.*dark:text-slate-700/);
  expect(lines).toMatch(/The page now scrolls sideways at 390 px.*\n.*min-w-\[480px\]/);
  expect(lines.match(/✗/g)).toHaveLength(4);
});

test('more padding is a change at every width, and no defect', async () => {
  const { summary } = await defectsOf(
    { 'src/components/Card.jsx': ['p-4', 'p-6'] },
    ['/', '/products', '/orders', DIALOG],
    '--sweep',
  );
  expect(summary.routes.map(({ status, defects }) => [status !== 'unchanged', defects])).toEqual(
    Array(4).fill([true, []]),
  );
});

import { change, routeResult, summaryWith } from '@difftool/testkit/summaries';
import { expect, test } from 'vitest';
import { chooseShots } from '../../src/commands/approve/choose.ts';
import { approvalId, reviewItems } from '../../src/model/review.ts';
import { resolveOptions } from '../../src/options/resolve.ts';

const dueTo = (...causes) => ({ ...change(causes.join()), causes });
const SHOTS = {
  home: routeResult({ route: '/', changes: [dueTo('button')] }),
  dark: routeResult({ route: '/', colorScheme: 'dark', changes: [dueTo('button')] }),
  phone: routeResult({ route: '/', viewport: '390x844', changes: [dueTo('button'), dueTo()] }),
  menu: routeResult({ route: '/', part: 'menu', changes: [dueTo('button', 'logo')] }),
  post: routeResult({ route: '/blog/s', changes: [dueTo('logo')] }),
  template: routeResult({ route: '/blog/[slug]', status: 'added', changes: [] }),
};

async function choose({ cause, name, shots, ...flags }) {
  const run = { label: 'out', summary: summaryWith(Object.values(SHOTS)) };
  const found = chooseShots(run, { cause, name, shots }, await resolveOptions(flags, { findConfig: false, env: {} }));
  return [found.chosen, found.heldBack].map((routes) =>
    Object.keys(SHOTS)
      .filter((key) => routes.includes(SHOTS[key]))
      .join(' '),
  );
}

test.each([
  [{}, 'home dark phone menu post template', ''],
  [{ cause: 'button' }, 'home dark', 'phone menu'],
  [{ cause: ['button', 'logo'] }, 'home dark menu post', 'phone'],
  [{ routes: '/blog/*' }, 'post template', ''],
  [{ routes: '/blog/[slug]' }, 'template', ''],
  [{ name: 'menu' }, 'menu', ''],
  [{ routes: '/', name: '' }, 'home dark phone', ''],
  [{ viewport: 'mobile' }, 'phone', ''],
  [{ cause: 'button', colorScheme: 'dark', locale: 'en-US' }, 'dark', ''],
  [{ shots: [SHOTS.dark, SHOTS.post].map(approvalId).join() }, 'dark post', ''],
])('%j takes "%s" and holds back "%s"', async (flags, ...expected) => {
  expect(await choose(flags)).toEqual(expected);
});

test.each([
  [{ cause: 'font' }, /matches --cause "font"\.\nIt has "button", "logo"/],
  [{ cause: '' }, /matches --cause ""/],
  [{ cause: [] }, /matches --cause ""/],
  [{ name: 'dialog' }, /matches --name "dialog"/],
  [{ viewport: 'tablet' }, /matches --viewport "768x1024"/],
  [{ routes: '/shop/*' }, /no route "\/shop\/\*"/],
  [{ name: 'menu', colorScheme: 'dark' }, /matches all of these flags/],
  [{ shots: '' }, /matches all of these flags/],
  [{ shots: approvalId({ ...SHOTS.home, sha256: { head: 'earlier' } }) }, /not the run that was reviewed/],
])('%j is refused', async (flags, message) => {
  await expect(choose(flags)).rejects.toThrow(message);
});

test('a decision carries over to the same change, wherever it has moved, and to nothing else', () => {
  const keys = (fields) => reviewItems({ ...SHOTS.home, ...fields }).map(({ key }) => key);
  const [key] = keys({});
  expect(
    keys({ outDir: 'other', changes: [dueTo('logo'), { ...change('button', 'changed', 900), causes: ['button'] }] })[1],
  ).toBe(key);
  for (const other of [
    { colorScheme: 'dark' },
    { changes: [{ ...dueTo('button'), fingerprint: 'other pixels' }] },
    { changes: [{ ...dueTo('button'), causes: ['logo'] }] },
  ])
    expect(keys(other)).not.toContain(key);
  expect(new Set(keys({ changes: [dueTo('button'), dueTo('button')] })).size).toBe(2);
  const added = (head) => keys({ status: 'added', changes: [], sha256: { base: null, head } });
  expect(added('a')).not.toEqual(added('b'));
  expect(keys({ status: 'error' })).toEqual([]);
});

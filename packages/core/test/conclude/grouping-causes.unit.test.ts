import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupCauses, ungroupCauses } from '../../src/conclude/causes.ts';
import type { Finding, RouteRecord } from '../../src/model/record.ts';
import { change } from '../explain/changes.ts';

const SEEDED = { seed: 7, numRuns: 300 };
const record = (route: string, changes: RouteRecord['changes']) => ({ route, changes, defects: [] }) as RouteRecord;

test('unexplained changes with the same pixels on two routes are one cause of type image', () => {
  const { routes, causes } = groupCauses([
    record('/a', [change('logo'), change('twice on one route')]),
    record('/a', [change('twice on one route')]),
    record('/b', [change('logo'), change('alone')]),
  ]);
  expect(causes).toMatchObject([{ type: 'image', selector: null, routes: ['/a', '/b'] }]);
  const [{ id }] = causes;
  expect(routes.map(({ changes }) => changes.map((each) => each.causes))).toEqual([[[id], []], [[]], [[id], []]]);
});

const colour = (from: string, to: string, more = {}): Finding => ({
  id: 'c00000001',
  origin: null,
  type: 'style',
  selector: '.note',
  property: 'color',
  from,
  to,
  rule: null,
  description: `color ${from} → ${to}`,
  ...more,
});
const shot = (route: string, colorScheme: string, ...findings: Finding[]) => ({
  ...record(route, [change('any', findings)]),
  viewport: '1280x800',
  colorScheme,
});

test('an edit with other values in the dark is one cause, and each pair of values is listed where it holds', () => {
  const [light, dark] = [colour('#111', '#c00'), colour('#eee', '#c00')];
  const { causes } = groupCauses([shot('/a', 'light', light), shot('/a', 'dark', dark), shot('/b', 'light', light)]);
  expect(causes).toMatchObject([
    {
      from: null,
      to: '#c00',
      description: 'color #111 → #c00 in light; color #eee → #c00 in dark',
      effects: [
        { from: '#111', shots: [0, 2] },
        { from: '#eee', shots: [1] },
      ],
    },
  ]);
});

test('values that differ by route name their routes', () => {
  const { causes } = groupCauses([
    shot('/a', 'light', colour('#111', '#c00')),
    shot('/b', 'light', colour('#222', '#c00')),
  ]);
  expect(causes[0].description).toBe('color #111 → #c00 on /a; color #222 → #c00 on /b');
});

test('values that hold on every shot stand for the cause, whichever property has them', () => {
  const fill = colour('#00f', '#f00', { property: 'fill', description: 'fill #00f → #f00' });
  const { causes } = groupCauses([
    shot('/a', 'light', colour('#00f', '#f00'), colour('#00f8', '#f008')),
    shot('/b', 'light', fill),
  ]);
  expect(causes).toMatchObject([
    { property: null, from: '#00f', to: '#f00', description: 'color, fill #00f → #f00, and 1 more' },
  ]);
});

test('shards of version 1.0, which each have a cause c1, keep their causes apart', () => {
  const shards = [colour('#111', '#c00'), colour('#111', '#0c0')].map((cause) =>
    ungroupCauses(
      [{ route: '/a', changes: [{ causes: ['c1'] }] }],
      [{ ...cause, id: 'c1', origin: undefined, routes: ['/a'] }],
    ),
  );
  expect(
    groupCauses(shards.flat())
      .causes.map(({ to }) => to)
      .sort((a, b) => a.localeCompare(b)),
  ).toEqual(['#0c0', '#c00']);
});

test('shards that are ungrouped and grouped together give exactly the whole run', async () => {
  const finding = fc.record<Finding>({
    id: fc.constantFrom('c00000001', 'c00000002', 'c00000003'),
    origin: fc.constant(null),
    type: fc.constantFrom('style', 'added'),
    selector: fc.constantFrom('.a', '.b'),
    property: fc.constant('color'),
    from: fc.constantFrom('red', 'blue'),
    to: fc.constant('green'),
    rule: fc.constantFrom(
      null,
      ...['/s.css:1', '/s.css:2', '/a:3', '/b:9'].map((source) => ({ selector: '.a', source })),
    ),
    description: fc.constantFrom('40 px', '80 px'),
  });
  const changes = fc.array(fc.tuple(fc.constantFrom('x', 'y', 'z'), fc.array(finding, { maxLength: 3 })), {
    maxLength: 3,
  });
  const routes = fc.array(fc.tuple(fc.constantFrom('/a', '/b', '/c'), changes));
  await fc.assert(
    fc.property(routes, fc.nat(9), (drawn, cut) => {
      const records = drawn.map(([route, list]) =>
        record(
          route,
          list.map(([print, findings]) => change(print, findings)),
        ),
      );
      const shards = [records.slice(0, cut), records.slice(cut)].map(groupCauses);
      const merged = groupCauses(shards.flatMap((shard) => ungroupCauses(shard.routes, shard.causes)));
      expect(JSON.stringify(merged)).toBe(JSON.stringify(groupCauses(records)));
    }),
    SEEDED,
  );
});

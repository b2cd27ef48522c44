import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupCauses, ungroupCauses } from '../../src/conclude/causes.ts';
import type { Finding, RouteRecord } from '../../src/model/record.ts';
import { change } from '../explain/changes.ts';

const SEEDED = { seed: 7, numRuns: 300 };
const record = (route: string, changes: RouteRecord['changes']) => ({ route, changes }) as RouteRecord;

test('unexplained changes with the same pixels on two routes are one cause of type image', () => {
  const { routes, causes } = groupCauses([
    record('/a', [change('logo'), change('twice on one route')]),
    record('/a', [change('twice on one route')]),
    record('/b', [change('logo'), change('alone')]),
  ]);
  expect(causes).toMatchObject([{ id: 'c1', type: 'image', selector: null, routes: ['/a', '/b'] }]);
  expect(routes.map(({ changes }) => changes.map((each) => each.causes))).toEqual([[['c1'], []], [[]], [['c1'], []]]);
});

test('shards that are ungrouped and grouped together give exactly the whole run', () => {
  const finding = fc.record<Finding>({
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
  fc.assert(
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

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainSettings } from '../../src/model/page-settings.ts';
import { shotId } from '../../src/model/shot-id.ts';
import { plainViewport, unchosenVariant } from '../../src/model/variant.ts';
import { labelStates, matchStates, placeState } from '../../src/plan/states.ts';

const at = (width) => unchosenVariant({ viewport: plainViewport(width, 600), colorScheme: 'light', locale: 'en-US' });
const [MENU, DIALOG] = [{ steps: [{ click: '#menu' }] }, { steps: [{ click: '#dialog' }, { wait: 100 }] }];
const typing = (value) => ({ steps: [{ fill: '#q', value }] });

const saved = (part, settings = {}, width = 800) => ({
  route: '/',
  part,
  variant: at(width),
  settings: { ...plainSettings('/'), ...settings },
});

function statesOf(specs) {
  const unnamed = specs.filter(({ name }) => !name);
  const labels = labelStates(unnamed);
  return specs.map((spec) => ({
    ...plainSettings('/'),
    ...spec,
    part: spec.name ?? labels[unnamed.indexOf(spec)],
    isNamed: Boolean(spec.name),
  }));
}

/** The index in `shots` of each state's reference. */
const matched = (specs, shots) => matchStates(statesOf(specs), shots).map(([shot]) => shots.indexOf(shot));

test.each([
  ['by steps, against the positions of 1.0', [DIALOG, {}], [saved(undefined), saved('state 2', DIALOG)], [1, 0]],
  ['by steps, when 1.0 saved the plain state second', [{}, MENU], [saved(undefined, MENU), saved('state 2')], [1, 0]],
  [
    'by name, though the steps were edited',
    [{ name: 'open', ...MENU }],
    [saved(undefined, MENU), saved('open', DIALOG)],
    [1],
  ],
  [
    'by steps, once it is given a name',
    [{}, { name: 'open', ...MENU }],
    [saved(undefined), saved('state 2', MENU)],
    [0, 1],
  ],
  [
    'by the values that they fill in',
    [typing('a'), typing('b')],
    [saved(undefined, typing('b')), saved('state 2', typing('a'))],
    [1, 0],
  ],
  ['when the value was not saved', [{}, typing('secret')], [saved(undefined), saved('state 2', typing('***'))], [0, 1]],
  [
    'by element',
    [{ element: 'nav' }, { element: 'main' }],
    [saved(undefined, { element: 'main' }), saved('state 2', { element: 'nav' })],
    [1, 0],
  ],
  [
    'by viewport',
    [{ viewports: [at(300).viewport] }, { viewports: [at(800).viewport] }],
    [saved(undefined), saved('state 2', {}, 300)],
    [1, 0],
  ],
  ["as a route's only state, though the steps were edited", [MENU], [saved(undefined, DIALOG)], [0]],
  ['as a route that is named by its path alone', [{}], [saved(undefined, DIALOG), saved('state 2', MENU)], [0]],
  [
    'to nothing, when one takes the place of another',
    [{}, MENU],
    [saved(undefined), saved('state 2', DIALOG)],
    [0, -1],
  ],
  ['to nothing, when a new one is run alone', [MENU], [saved(undefined), saved('state 2', DIALOG)], [-1]],
  ['to nothing, when both name and steps are new', [{ name: 'open', ...MENU }], [saved(undefined, DIALOG)], [-1]],
  ['by steps, when its name is changed', [{ name: 'new', ...MENU }], [saved('old', MENU)], [0]],
  ['to nothing, when a like one has another name', [{ name: 'b', ...typing('b') }], [saved('a', typing('a'))], [-1]],
])('states are matched %s', (_how, specs, shots, expected) => {
  expect(matched(specs, shots)).toEqual(expected);
});

test("a new state never takes the place of another's reference", () => {
  const shots = [saved(undefined, MENU)];
  const [plain] = statesOf([{}, MENU]);
  const { part } = placeState({ ...plain, route: '/' }, at(800), [], new Set(shots.map(shotId)));
  expect(part).toBe('state 2');
});

test('a label says what the last step does, and holds no value that is filled in', () => {
  expect(labelStates([DIALOG, {}, typing('hunter2'), { element: 'nav' }])).toEqual([
    'click #dialog',
    undefined,
    'fill #q',
    'only nav',
  ]);
});

test('in any order, states get the same distinct labels and their own references', async () => {
  const all = [
    {},
    MENU,
    DIALOG,
    typing('a'),
    typing('b'),
    { element: 'nav' },
    { hide: ['.ad'] },
    { mask: ['.ad'] },
    { name: 'x', ...MENU },
  ];
  const orders = fc
    .shuffledSubarray(all, { minLength: 2 })
    .chain((specs) => fc.tuple(fc.constant(specs), fc.shuffledSubarray(specs, { minLength: specs.length })));
  await fc.assert(
    fc.property(orders, ([before, after]) => {
      const shots = statesOf(before).map((state) => saved(state.part, state));
      expect(new Set(shots.map(shotId)).size).toBe(shots.length);
      expect(statesOf(after).map(({ part }) => part)).toEqual(after.map((spec) => shots[before.indexOf(spec)].part));
      expect(matched(after, shots)).toEqual(after.map((spec) => before.indexOf(spec)));
    }),
    { seed: 3 },
  );
});

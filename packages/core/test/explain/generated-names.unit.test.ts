import { expect, test } from 'vitest';
import { stablePart } from '../../src/explain/names.ts';

test.each([
  ['btn-primary', 'btn-primary'],
  ['card__title', 'card__title'],
  ['navBar', 'navBar'],
  ['col-md-12', 'col-md-12'],
  ['Button_primary__a1B2c', 'Button_primary'],
  ['_title_1x9zq_12', '_title'],
  ['header-3f9a1c', 'header'],
  ['css-1x2y3z', ''],
  ['sc-bdVaJa', ''],
  ['kQzXwP', ''],
  [':r1:', ''],
])('the lasting part of the name %s is "%s"', (name, stable) => {
  expect(stablePart(name)).toBe(stable);
});

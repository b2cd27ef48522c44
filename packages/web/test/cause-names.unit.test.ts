import { expect, test } from 'vitest';
import { nameAmong } from '../src/report/cause-groups.ts';

const cause = (id, component, more = {}) => ({
  id,
  origin: { component },
  property: 'color',
  classes: { added: [], removed: [] },
  ...more,
});
const [header, recoloured, truncated] = [
  cause('a', 'Header'),
  cause('b', 'Plan'),
  cause('c', 'Plan', { classes: { added: ['truncate'], removed: [] } }),
];

test.each([
  ['Header', [header]],
  ['Plan (color)', [recoloured]],
  ['Plan (+truncate)', [truncated]],
  ['Plan ×2', [recoloured, truncated]],
])('a decision says that it is on %s', (name, causes) => {
  expect(nameAmong(causes, [header, recoloured, truncated])).toBe(name);
});

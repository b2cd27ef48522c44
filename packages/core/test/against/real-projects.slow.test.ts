import { test } from 'vitest';
import { expectBareCheckoutToWork } from './real-projects.ts';

test.each([
  ['vue', 'npm'],
  ['vue', 'pnpm'],
  ['next', 'npm'],
  ['next', 'pnpm'],
  ['eleventy', 'npm'],
])('a bare checkout of the %s project under %s needs no config', (name, manager) =>
  expectBareCheckoutToWork(name, manager),
);

import { test } from 'vitest';
import { expectBareCheckoutToWork } from './real-projects.ts';

test("a bare checkout of a generator's site needs no config", () => expectBareCheckoutToWork('eleventy', 'pnpm'));

import { test } from 'vitest';
import { checkBareCheckout } from './real-projects.ts';

test("a bare checkout of a generator's site needs no config", () => checkBareCheckout('eleventy', 'pnpm'));

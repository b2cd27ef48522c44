// `import 'difftool/jest'` adds `toMatchShot` to Jest's `expect`.
import type { Expect } from 'expect';
import { toMatchShot } from './match-image.ts';
import type { ImageShotOptions } from './options.ts';

export type { ImageShotOptions };

interface ShotMatchers {
  /** Compares an image with its reference in `__shots__`, beside the test's file. It must be awaited. */
  toMatchShot(name: string, options?: ImageShotOptions): Promise<void>;
}

// For `import { expect } from '@jest/globals'`.
declare module 'expect' {
  interface Matchers<R, T> extends ShotMatchers {}
}

// For the global `expect` of @types/jest.
declare global {
  namespace jest {
    interface Matchers<R, T> extends ShotMatchers {}
  }
}

// Jest answers for this name itself, wherever the package lies and whether or not it injects globals.
const { expect } = require('@jest/globals') as { expect: Expect };

expect.extend({ toMatchShot });

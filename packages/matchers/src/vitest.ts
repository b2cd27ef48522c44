// `import 'difftool/vitest'` adds `toMatchShot` to Vitest's `expect`.
import { expect } from 'vitest';
import { toMatchShot } from './match-image.ts';
import type { ImageShotOptions } from './options.ts';

export type { ImageShotOptions };

declare module 'vitest' {
  interface Assertion {
    /** Compares an image with its reference in `__shots__`, beside the test's file. It must be awaited. */
    toMatchShot(name: string, options?: ImageShotOptions): Promise<void>;
  }
}

expect.extend({ toMatchShot });

import { testWithPlaywright } from './playwright-suite.ts';

// A year older than the one that difftool itself drives, and in a CommonJS project.
testWithPlaywright('1.57.0', { type: 'commonjs', writesWebp: false });

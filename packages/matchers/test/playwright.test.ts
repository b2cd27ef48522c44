import { testWithPlaywright } from './playwright-suite.ts';

testWithPlaywright('1.66.1', { type: 'module', writesWebp: true });

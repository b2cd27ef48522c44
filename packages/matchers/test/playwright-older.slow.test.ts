import { projectsWithPlaywright, testConventions, testEssentials } from './playwright-suite.ts';

// A year older than the one that difftool itself drives, and in a CommonJS project.
const projectOf = projectsWithPlaywright('1.57.0', 'commonjs');

testEssentials(projectOf);
testConventions(projectOf, { writesWebp: false });

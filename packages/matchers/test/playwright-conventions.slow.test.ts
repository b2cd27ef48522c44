import { projectsWithPlaywright, testConventions } from './playwright-suite.ts';

testConventions(projectsWithPlaywright('1.66.1', 'module'), { writesWebp: true });

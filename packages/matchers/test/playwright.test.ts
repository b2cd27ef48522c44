import { projectsWithPlaywright, testEssentials } from './playwright-suite.ts';

testEssentials(projectsWithPlaywright('1.66.1', 'module'));

export { type AppName, APPS } from './apps.ts';
export { type AppCopy, copyApp, editApp, type Edits, sourcesOf } from './copy.ts';
export { APP_ENVIRONMENT, buildApp, builtApp, serveBuild, startDevServer } from './run.ts';

export { type CliResult, difftool, REPOSITORY, startDifftool } from './cli.ts';
export { readJson, scratchFolder, writeFiles } from './files.ts';
export { blot, projectWith } from './image-projects.ts';
export { paint, pixelAt, readPng } from './images.ts';
export { page, type Pages, serve, serveFolder, type TestSite } from './site.ts';

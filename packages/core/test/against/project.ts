import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { page, scratchFolder, startDifftool } from '@difftool/testkit';
import { git, scratchRepository } from '@difftool/testkit/git';

/** Writes dist/index.html from colour.txt and .env, and notes each run of its own. */
export const BUILD_SCRIPT = `
const fs = require('node:fs');
const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '');
fs.appendFileSync(process.env.BUILD_LOG, read('colour.txt') + '\\n');
fs.writeFileSync('version.txt', 'written by the build');
fs.mkdirSync('dist', { recursive: true });
const words = [read('.env'), process.env.GREETING, fs.existsSync('words.js') && require('./words.js')];
fs.writeFileSync('dist/index.html', read('page.html').replace('COLOUR', read('colour.txt')).replace('WORDS', words.join(' ')));
`;

export const SITE = {
  'package.json': JSON.stringify({ scripts: { build: 'node build.js' } }),
  'build.js': BUILD_SCRIPT,
  'page.html': page('<h1>Shop</h1><p>WORDS</p>', 'h1{height:200px;background:COLOUR}'),
  'colour.txt': 'teal',
  'version.txt': '1',
  '.gitignore': 'node_modules\ndist\n.env\n',
};

export const SMALL = ['--viewport', '400x300'];

/** A repository on a branch off `main`, with a cache of its own. */
export function projectOf(files = SITE) {
  const root = scratchRepository(files);
  git(root, 'switch', '--quiet', '--create', 'feature');
  const outside = scratchFolder();
  const [cache, log] = [path.join(outside, 'cache'), path.join(outside, 'log')];
  const start = (args = SMALL, { cwd = root, env = {}, ref = 'main' } = {}) =>
    startDifftool(['--against', ref, '--cache-dir', cache, ...args], {
      cwd,
      env: { BUILD_LOG: log, DIFFTOOL_NO_CACHE: '', ...env },
    });
  return {
    root,
    cache,
    start,
    run: (...args) => start(...args).result,
    /** What the project's scripts have noted so far. */
    logged: () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []),
  };
}

import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { blot, REPOSITORY, scratchFolder, serveFolder, writeFiles } from '@difftool/testkit';
import { shell } from './installed.ts';

export const GETTING_STARTED = 'docs/getting-started.md';

export const PAGES = [
  'README.md',
  'SKILL.md',
  'CHANGELOG.md',
  ...readdirSync(path.join(REPOSITORY, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const textOf = (page: string) => readFileSync(path.join(REPOSITORY, page), 'utf8');

export const blocksOf = (page: string, language: string) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code);

// A failing verdict is a fine result for an example. Only a run that broke is the docs' fault.
const COMMAND = `#!/bin/sh\nnode "${REPOSITORY}/packages/cli/bin/cli.js" "$@"\ntest $? -le 1\n`;

/** A project that has everything the docs' examples name, with their addresses served on loopback. */
export async function readersProject() {
  const cwd = scratchFolder({
    'before.png': blot(0),
    'after.png': blot(100),
    'before/a.png': blot(0),
    'after/a.png': blot(100),
    ...Object.fromEntries(['difftool', 'microlink-difftool'].map((name) => [`node_modules/.bin/${name}`, COMMAND])),
  });
  for (const name of readdirSync(path.join(cwd, 'node_modules/.bin')))
    chmodSync(path.join(cwd, 'node_modules/.bin', name), 0o755);
  symlinkSync(REPOSITORY, path.join(cwd, 'node_modules/difftool'));
  const sitemap = `<urlset>${['/', '/plants', '/care'].map((route) => `<url><loc>https://example.com${route}</loc></url>`).join('')}</urlset>`;
  const [base, head] = await Promise.all(
    [
      ['base', 'production'],
      ['head', 'dist'],
    ].map(([side, folder]) => {
      mkdirSync(path.join(cwd, folder));
      cpSync(path.join(REPOSITORY, 'examples/shop', side), path.join(cwd, folder), { recursive: true });
      return serveFolder(writeFiles(path.join(cwd, folder), { 'sitemap.xml': sitemap }));
    }),
  );
  await shell(
    [
      'sh',
      '-c',
      'git init -q && git add before && git -c user.name=test -c user.email=test@example.com commit -qm Shots',
    ],
    cwd,
  );

  const onLoopback = (code: string) =>
    code
      .replaceAll('https://example.com', base.url)
      .replace(/https:\/\/preview\.example\.com|(http:\/\/)?localhost:3000/g, head.url);
  const run = (program: string[], code: string, env = {}) => {
    const local = onLoopback(code);
    if (/https?:\/\/(?!127\.0\.0\.1)/.test(local)) throw new Error(`This example would leave the machine:\n${code}`);
    return shell([...program, local], cwd, { PATH: `${cwd}/node_modules/.bin:${process.env.PATH}`, ...env });
  };
  return {
    cwd,
    onLoopback,
    bash: (code: string, env = {}) => run(['bash', '-eo', 'pipefail', '-c'], code, env),
    node: (code: string) => run(['node', '--input-type=module', '-e'], code),
  };
}

// A real Storybook, installed and built once into the ignored `.tools` folder.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { writeFiles } from './files.ts';
import { prepared } from './real-sites.ts';

const VERSION = '10.6.5';

const stories = (title: string, exports: Record<string, string>): string =>
  [
    `export default { title: '${title}' };`,
    ...Object.entries(exports).map(([name, story]) => `export const ${name} = ${story};`),
  ].join('\n');

const project = {
  'package.json': JSON.stringify({
    private: true,
    type: 'module',
    devDependencies: { storybook: VERSION, '@storybook/html-vite': VERSION, vite: '7' },
  }),
  '.storybook/main.js': `export default {
    framework: '@storybook/html-vite',
    stories: ['../*.stories.js'],
    staticDirs: ['../public'],
    core: { disableTelemetry: true },
  };`,
  '.storybook/preview-head.html': '<link rel="stylesheet" href="./kit.css">',
  'public/kit.css': `button { padding: 6px 12px; border: 0; color: #fff; background: #555 }
    .primary { background: #1565c0 }
    .card { width: 240px; padding: 16px; border: 1px solid #888 }`,
  'button.stories.js': stories('Button', {
    Primary: `{ render: () => '<button class="primary">Buy</button>' }`,
    Plain: `{ render: () => '<button>Cancel</button>' }`,
  }),
  'card.stories.js': stories('Card', {
    Simple: `{ render: () => '<div class="card">A card</div>' }`,
    Broken: `{ render: () => { throw new Error('The card has no title'); } }`,
  }),
};

/** The stories `button--primary`, `button--plain`, `card--simple` and `card--broken`, styled by kit.css. Read-only. */
export const builtStorybook = (): string =>
  prepared(`storybook-${VERSION}`, (scratch) => {
    const inProject = { cwd: writeFiles(scratch, project), env: { ...process.env, NODE_ENV: undefined } };
    execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], inProject);
    execFileSync('npx', ['storybook', 'build', '--quiet', '--output-dir', 'built'], inProject);
    return path.join(scratch, 'built');
  });

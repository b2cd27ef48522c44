// A real Storybook, installed and built once into the ignored `.tools` folder.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { writeFiles } from './files.ts';
import { prepared } from './real-sites.ts';

const VERSION = '11.1.2';

const stories = (title: string, exports: Record<string, string>): string =>
  [
    `export default { title: '${title}' };`,
    ...Object.entries(exports).map(([name, story]) => `export const ${name} = ${story};`),
  ].join('\n');

const project = {
  'package.json': JSON.stringify({
    private: true,
    type: 'module',
    devDependencies: { storybook: VERSION, '@storybook/html-vite': VERSION, vite: '8' },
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

function build(folder: string, files: Record<string, string>, output: string): void {
  const inProject = { cwd: writeFiles(folder, files), env: { ...process.env, NODE_ENV: undefined } };
  if ('package.json' in files)
    execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--no-fund'], inProject);
  execFileSync('npx', ['storybook', 'build', '--quiet', '--output-dir', output], inProject);
}

/** The stories `button--primary`, `button--plain`, `card--simple` and `card--broken`, styled by kit.css. Read-only. */
export const builtStorybook = (): string =>
  prepared(`storybook-${VERSION}`, (scratch) => {
    build(scratch, project, 'built');
    return path.join(scratch, 'built');
  });

const panelStyle = (number: number, colour = '#1565c0'): Record<string, string> => ({
  [`panel${number}.module.css`]: `.panel { width: ${200 + 10 * number}px; padding: 16px; color: #fff; background: ${colour} }`,
});

const panel = (number: number): Record<string, string> => ({
  ...panelStyle(number),
  [`panel${number}.jsx`]: `import styles from './panel${number}.module.css';
    export const Panel = ({ rows }) => (
      <ul className={styles.panel}>{Array.from({ length: rows }, (_, at) => <li key={at}>Row {at} of panel ${number}</li>)}</ul>
    );`,
  [`panel${number}.stories.jsx`]: `import { Panel } from './panel${number}.jsx';\n${stories(`Panel${number}`, {
    Short: '{ render: () => <Panel rows={1} /> }',
    Usual: '{ render: () => <Panel rows={4} /> }',
    Long: '{ render: () => <Panel rows={12} /> }',
  })}`,
});

const reactProject = Object.assign(
  {
    'package.json': JSON.stringify({
      private: true,
      type: 'module',
      devDependencies: {
        storybook: VERSION,
        '@storybook/react-vite': VERSION,
        react: '19',
        'react-dom': '19',
        vite: '8',
      },
    }),
    'vite.config.js': `export default { esbuild: { jsx: 'automatic' } };`,
    '.storybook/main.js': `export default { framework: '@storybook/react-vite', stories: ['../*.stories.jsx'], core: { disableTelemetry: true } };`,
  },
  ...Array.from({ length: 20 }, (_, number) => panel(number)),
);

/** Two builds of 20 React components with three stories each. On head, `Panel7` has another colour. Read-only. */
export function builtStorybookPair(): { base: string; head: string } {
  const builds = prepared(`storybook-react-${VERSION}`, (scratch) => {
    build(scratch, reactProject, 'built/base');
    build(scratch, panelStyle(7, '#c2185b'), 'built/head');
    return path.join(scratch, 'built');
  });
  return { base: path.join(builds, 'base'), head: path.join(builds, 'head') };
}

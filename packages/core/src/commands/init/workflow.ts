import path from 'node:path';
import { foldersUpTo, readPackageJson } from '../../project/package-json.ts';
import type { PackageManager } from '../../project/package-manager.ts';
import { isFile, withForwardSlashes } from '../../util/files/paths.ts';

export const ACTION_NAME = 'OWNER/difftool@v1';

interface Project {
  root: string;
  folder: string;
  manager: PackageManager | null;
  branch: string;
}

const scalar = (text: string): string => (/^[a-z][\w./-]*$/i.test(text) ? text : JSON.stringify(text));

const step = (action: string, inputs: Record<string, string | false | undefined> = {}): string[] => {
  const given = Object.entries(inputs).flatMap(([name, value]) => (value ? [`    ${name}: ${scalar(value)}`] : []));
  return [`- uses: ${action}`, ...(given.length > 0 ? ['  with:', ...given] : [])];
};

/** A GitHub workflow that checks each pull request of this project. */
export function workflowFor(project: Project): string {
  const steps = [
    ...step('actions/checkout@v7'),
    ...setUpSteps(project),
    ...step(ACTION_NAME, { against: project.branch, 'working-directory': fromRoot(project.root, project.folder) }),
  ];
  return `name: Visual check
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
permissions:
  contents: read
  pull-requests: write
jobs:
  visual:
    runs-on: ubuntu-latest
    steps:
${steps.map((line) => `      ${line}\n`).join('')}`;
}

const fromRoot = (root: string, file: string): string => withForwardSlashes(path.relative(root, file));

function setUpSteps({ root, folder, manager }: Project): string[] {
  if (!manager) return ["# Install the site's generator here."];
  const versionFile = foldersUpTo(root, folder)
    .flatMap((each) => ['.nvmrc', '.node-version'].map((name) => path.join(each, name)))
    .find(isFile);
  const node = step(
    'actions/setup-node@v7',
    versionFile ? { 'node-version-file': fromRoot(root, versionFile) } : { 'node-version': 'lts/*' },
  );
  const isPinned = readPackageJson(manager.folder)?.packageManager !== undefined;
  if (manager.name === 'bun') return [...node, ...step('oven-sh/setup-bun@v2')];
  if (manager.name === 'yarn' && isPinned)
    return [...node, '- run: npm install --global --force corepack && corepack enable'];
  if (manager.name !== 'pnpm') return node;
  const manifest = manager.folder !== root && fromRoot(root, path.join(manager.folder, 'package.json'));
  return [...node, ...step('pnpm/action-setup@v6', isPinned ? { package_json_file: manifest } : { version: 'latest' })];
}

import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { difftool, REPOSITORY, scratchFolder } from '@difftool/testkit';
import { APP_ENVIRONMENT, editApp } from '@difftool/testkit/apps';
import { commit, git } from '@difftool/testkit/git';

const PROJECTS = {
  vue: {
    edits: {
      'src/views/TrailsView.vue': (text) => text.replace('<style scoped>', '<style scoped>\nh1 { padding: 60px; }'),
    },
    routes: ['/', '/events', '/join', '/trails'],
    changed: '/trails',
  },
  next: {
    // Without an export it needs its server.
    onMain: { 'next.config.mjs': ["output: 'export',", ''] },
    edits: { 'app/about/page.jsx': ['<h1', '<h1 style={{ padding: 60 }}'] },
    routes: ['/', '/about', '/contact', '/pricing'],
    changed: '/about',
  },
  eleventy: {
    edits: { 'src/css/site.css': ['padding: 16px;', 'padding: 60px;'] },
    routes: ['/', '/posts/focaccia', '/posts/rye'],
    changed: '/posts/rye',
  },
};

const LOCK_ONLY = { npm: ['--package-lock-only', '--no-audit'], pnpm: ['--lockfile-only'] };

/** Starts from the sources and a lockfile alone, edits one page, and expects that page alone to differ. */
export async function expectBareCheckoutToWork(name, manager) {
  const { onMain = {}, edits, routes, changed } = PROJECTS[name];
  const folder = scratchFolder({
    '.gitignore': 'node_modules\ndiff-output\n',
    ...(manager === 'pnpm' && { 'pnpm-workspace.yaml': 'strictDepBuilds: false\n' }),
  });
  cpSync(path.join(REPOSITORY, 'packages/testkit/apps', name), folder, { recursive: true });
  editApp({ name, folder }, onMain);
  execFileSync(manager, ['install', '--prefer-offline', ...LOCK_ONLY[manager]], { cwd: folder });
  rmSync(path.join(folder, 'node_modules'), { recursive: true, force: true });
  git(folder, 'init', '--quiet', '--initial-branch', 'main');
  editApp({ name, folder: commit(folder) }, edits);
  const env = { ...APP_ENVIRONMENT, DIFFTOOL_NO_CACHE: '' };

  const { summary, stderr } = await difftool(['--against', 'main', '--cache-dir', scratchFolder()], {
    cwd: folder,
    env,
  });

  expect(stderr).toContain(`${manager} run build`);
  // The edit makes the page taller where it fills the screen.
  expect(summary.routes.map(({ route, status }) => `${route} ${status.replace('size-', '')}`)).toEqual(
    routes.flatMap((route) => Array(2).fill(`${route} ${route === changed ? 'changed' : 'unchanged'}`)),
  );
  expect(git(folder, 'status', '--porcelain')).toBe(`M ${Object.keys(edits)[0]}`);
}

import { difftool, scratchFolder } from '@difftool/testkit';
import { APPS, buildApp, builtApp, copyApp, editApp, serveBuild, startDevServer } from '@difftool/testkit/apps/index';
import { commit, git } from '@difftool/testkit/git';
import { expect, onTestFinished, test } from 'vitest';

async function causesOf(name, mode, edits) {
  const app = copyApp(name, scratchFolder());
  git(app.folder, 'init', '--quiet');
  commit(app.folder);
  editApp(app, edits);
  const options = { sourceMaps: mode === 'maps' };
  const servers = await Promise.all(
    mode === 'dev'
      ? [startDevServer(copyApp(name, scratchFolder())), startDevServer(app)]
      : [serveBuild(name, builtApp(name, options)), serveBuild(name, buildApp(app, options))],
  );
  onTestFinished(() => Promise.all(servers.map((server) => server.close())));
  const args = [...servers.map(({ url }) => url), '--routes', JSON.stringify(APPS[name].routes), '--no-auto-ignore'];
  const { summary } = await difftool(args, mode === 'git' ? { cwd: app.folder } : {});
  return summary.causes.map(
    ({ origin, routes }) => `${origin?.component} ${origin?.file}:${origin?.line} ${routes.length}`,
  );
}

const REACT = { 'src/components/Card.jsx': ['p-4', 'p-6'], 'src/theme.js': ['#1976d2', '#b45309'] };
const IN_REACT = ['Card src/components/Card.jsx:3 4', 'null src/theme.js:7 4'];
const VUE = { 'src/components/InfoCard.vue': ['font-size: 20px', 'font-size: 26px'] };
const IN_VUE = ['InfoCard src/components/InfoCard.vue:22 4'];
const NEXT = { 'styles/_tokens.scss': ['#7c3aed', '#0f766e'] };
const IN_NEXT = ['null styles/_tokens.scss:1 4'];

// Only the mode `git` runs inside the repository.
test.each([
  ['react', 'git', REACT, IN_REACT],
  ['react', 'maps', REACT, IN_REACT],
  ['react', 'dev', REACT, IN_REACT],
  ['vue', 'git', VUE, IN_VUE],
  ['vue', 'dev', { ...VUE, 'src/base.css': ['30px', '40px'] }, [...IN_VUE, 'null src/base.css:36 4']],
  ['next', 'maps', NEXT, IN_NEXT],
])('in the %s app, by %s, each edit is one cause on its line', async (name, mode, edits, expected) => {
  expect((await causesOf(name, mode, edits)).sort()).toEqual(expected);
});

import { existsSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { FLAGS, kebabCase } from '@difftool/core/internal';
import { readJson, REPOSITORY, serve, writeFiles } from '@difftool/testkit';
import { commit, git } from '@difftool/testkit/git';
import { blocksOf, GETTING_STARTED, PAGES, readersProject, textOf } from './docs.ts';

test('getting started gives the output that it shows', { timeout: 300_000 }, async () => {
  const project = await readersProject();
  const [init, check] = blocksOf(GETTING_STARTED, 'sh');
  const shop = path.join(project.cwd, 'production');
  git(shop, 'init', '--quiet', '--initial-branch', 'main');
  await project.bash(`cd production; ${init}`);
  commit(shop, { '.gitignore': 'diff-output' });
  writeFiles(shop, { 'shop.css': textOf('examples/shop/base/shop.css').replace(' color: #fff;', ' color: #1e2f27;') });

  const output = await project.bash(`cd production; ${check}`, { XDG_CACHE_HOME: path.join(project.cwd, 'cache') });

  for (const excerpt of blocksOf(GETTING_STARTED, 'text')[0].split('…\n')) expect(output).toContain(excerpt);
});

test("the CLI's config file and the library's program work", async () => {
  const project = await readersProject();

  expect(await project.node(blocksOf('docs/library.md', 'js')[1])).toMatch(/\/plants pass\n(.*\n)?warning\n$/);

  writeFiles(project.cwd, { 'microlink-difftool.json': project.onLoopback(blocksOf('docs/cli.md', 'json')[0]) });
  await project.bash('difftool http://localhost:3000');
  expect(readJson(project.cwd, 'diff-output/summary.json').routes).toHaveLength(6);
  expect(existsSync(path.join(project.cwd, readJson(project.cwd, 'microlink-difftool.json').$schema))).toBe(true);
});

test("the GitLab job writes its reports and keeps one note, whatever others' notes say", async () => {
  const { visual } = parse(blocksOf('docs/ci.md', 'yaml')[0]);
  const notes = [{ id: 1, author: { id: 8 }, body: '<!-- difftool --> pasted' }];
  const save = (id: number) => async (request, response) => {
    if (request.method !== 'GET')
      notes[id - 1] = { id, author: { id: 7 }, body: new URLSearchParams(await text(request)).get('body')! };
    response.end(JSON.stringify(notes));
  };
  const notesPath = '/projects/1/merge_requests/2/notes';
  const api = await serve({ '/user': '{"id": 7}', [notesPath]: save(2), [`${notesPath}/2`]: save(2) });
  const env = {
    CI_API_V4_URL: api.url,
    CI_PROJECT_ID: '1',
    CI_MERGE_REQUEST_IID: '2',
    CI_JOB_URL: `${api.url}/job`,
    DIFFTOOL_TOKEN: 'token',
  };
  const project = await readersProject();

  await project.bash(visual.after_script[0], env);
  expect(notes[1].body).toContain('The visual check broke');
  await project.bash([...visual.script, ...visual.after_script].join('\n'), env);

  expect(api.requests.map(({ method }) => method).filter((method) => method !== 'GET')).toEqual(['POST', 'PUT']);
  expect(notes[1].body).toContain(`${api.url}/job/artifacts/raw/diff-output/root/review.png`);
  expect(existsSync(path.join(project.cwd, visual.artifacts.reports.junit))).toBe(true);
});

test('every link between pages leads to a page and a heading', () => {
  const anchorsOf = (page: string) =>
    [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    [...textOf(page).matchAll(/]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? path.join(path.dirname(page), file) : page;
      return existsSync(path.join(REPOSITORY, target)) && (!anchor || anchorsOf(target).includes(anchor))
        ? []
        : [`${page}: ${link}`];
    }),
  );

  expect(broken).toEqual([]);
});

test('every flag is in the docs', () => {
  const docs = PAGES.map(textOf).join('\n');
  // A flag's forms for one side are described together with it.
  const flags = Object.keys(FLAGS).map((name) => `--${kebabCase(name).replace(/^(base|head)-/, '')}`);

  expect(flags.filter((flag) => !docs.includes(flag))).toEqual([]);
});

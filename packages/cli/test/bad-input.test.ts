import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { blot, difftool, page, projectWith, scratchFolder } from '@difftool/testkit';

const CONFIG = 'microlink-difftool.json';

test.each([
  ['a ratio that is not one', ['--threshold', 'lots'], {}, {}, /--threshold: "lots"\.\n.*0\.005.*0\.5%/],
  ['a ratio above 1', ['--warning-threshold', '5'], {}, {}, /--warning-threshold: "5"/],
  ['a decimal comma', ['--threshold', '0,5%'], {}, {}, /"0,5%"\.\nUse a decimal point/],
  ['a ratio in the environment', [], {}, { MICROLINK_DIFF_THRESHOLD: '-1' }, /MICROLINK_DIFF_THRESHOLD: "-1"/],
  [
    'a ratio in the config',
    [],
    { [CONFIG]: '{"threshold": true}' },
    {},
    /"threshold" in microlink-difftool\.json: true/,
  ],
  ['broken --mql', ['--mql', '{viewport: 1}'], {}, {}, /--mql: .*viewport.*\n.*not valid JSON at line 1, column 2/],
  ['broken --routes', ['--routes', '["/a",'], {}, {}, /--routes: .*\/a.*\n.*not valid JSON/],
  ['a broken config', [], { [CONFIG]: '{\n"threshold": 0.1,\n}' }, {}, /microlink-difftool\.json.* line 3, column 1/],
  ['an empty config', [], { [CONFIG]: '' }, {}, /It is empty/],
  ['a config in UTF-16', [], { [CONFIG]: Buffer.from('\ufeff{}', 'utf16le') }, {}, /json: it is saved as UTF-16\.\n/],
  ['one with no byte order mark', [], { [CONFIG]: Buffer.from('{}', 'utf16le') }, {}, /json: it is saved as UTF-16/],
  [
    'an unknown key',
    [],
    { [CONFIG]: '{"treshold": 0.1}' },
    {},
    /"treshold" in microlink-difftool\.json\.\nDid you mean "threshold"\?/,
  ],
  [
    'an unknown key in a route',
    ['--routes', '[{"path":"/","step":[]}]'],
    {},
    {},
    /"step" in --routes\.\nDid you mean "steps"\?/,
  ],
  ['an unknown flag', ['--treshold', '0'], {}, {}, /unknown option '--treshold'[^]*--threshold/],
  ['a missing config', ['--config', 'nope.json'], {}, {}, /nope\.json: there is no such file/],
  ['a third side', ['other'], {}, {}, /more than two sides/],
  [
    'two names for one limit',
    ['--max-diff', '1', '--warning-threshold', '0.1'],
    {},
    {},
    /--max-diff and --warning-threshold/,
  ],
  [
    'a viewport given twice',
    ['--viewport', 'mobile', '--mql', '{"viewport":{"width":500}}'],
    {},
    {},
    /both with --viewport and in --mql/,
  ],
  ['a header that only the browser sets', ['--header', 'Host: shop.test'], {}, {}, /The browser sets Host/],
  ['an unset variable', ['--header', 'x-key: ${NO_SUCH_KEY}'], {}, {}, /NO_SUCH_KEY is not set/],
  [
    'a gate without its history',
    ['--no-history', '--fail-on-regression'],
    {},
    {},
    /--fail-on-regression needs the history/,
  ],
  ['two formats on stdout', ['--json', '--md', '-'], {}, {}, /share the standard output/],
  ['--overwrite on --base', ['--overwrite', 'true'], {}, {}, /--base is never written/],
  ['a route that neither side has', ['--routes', 'b.png'], {}, {}, /Neither old nor new has the route "b\.png"/],
  ['a found config that names a program', [], { [CONFIG]: '{"browser": "./evil"}' }, {}, /sets "browser"/],
  [
    'a found config that redirects the key',
    [],
    { [CONFIG]: '{"mql": {"endpoint": "http://127.0.0.1:1"}}' },
    {},
    /sets "mql\.endpoint"/,
  ],
  [
    'a found config that leaves the project',
    [],
    { [CONFIG]: '{"md": "../report.md"}' },
    {},
    /"md" outside the working directory/,
  ],
  ['a path spelt as an address', [], { [CONFIG]: '{"md": "https://a/../../../x.md"}' }, {}, /"md" outside/],
  ['a path spelt as a git side', [], { [CONFIG]: '{"md": "git:/../../x:y.md"}' }, {}, /"md" outside/],
  ['too many shards', ['--shard', '1/10001'], {}, {}, /up to 10000/],
  ['too long a list', [], { [CONFIG]: JSON.stringify({ routes: Array(200_001).fill('/') }) }, {}, /limit of 200000/],
  [
    'a value nested without end',
    [],
    { [CONFIG]: `{"threshold":${'['.repeat(1e5)}${']'.repeat(1e5)}}` },
    {},
    /"threshold"/,
  ],
  ['a found config that writes into .GIT', [], { [CONFIG]: '{"text": ".GIT/config"}' }, {}, /"text" into \.git/],
])('%s exits 2 before any work', async (_name, flags, files, env, message) => {
  const run = await difftool(['old', 'new', ...flags], { cwd: projectWith({ 'a.png': 0 }, files), env });

  expect(run.stderr).toMatch(message);
  expect(run.stderr).not.toMatch(/\n\s+at /);
  expect([run.code, run.stdout, existsSync(run.out)]).toEqual([2, '', false]);
});

test.each([
  [['old', 'new'], /no index\.html at its top\.\n.*site:DIR.*shots:DIR/],
  [['shots:old', 'site:new'], /Cannot pair[^]*site:DIR.*shots:DIR/],
  [['old/logo.png', 'shots:new'], /Cannot pair/],
  [['old/logo.png', 'nope.png'], /head nope\.png: there is no such file/],
  [['example.com', 'site:new'], /write https:\/\/example\.com/],
  [['--head', 'site:new'], /Nothing is given as base/],
  [
    ['site:old', 'site:new', '--routes', 'https://other.example/a'],
    /on neither side\.\nWrite its path alone, such as \/a/,
  ],
  [['site:old', 'site:new', '--provider', 'microlink'], /Microlink cannot reach old/],
  [['site:old', 'site:new', '--mql', '{"adblock":false}'], /Only Microlink knows .*adblock/],
])('the sides %j exit 2', async (args, message) => {
  const cwd = scratchFolder({
    'old/en/index.html': page('a'),
    'old/logo.png': blot(0),
    'new/en/index.html': page('b'),
    'new/logo.png': blot(0),
  });

  const run = await difftool(args, { cwd });

  expect(run.stderr).toMatch(message);
  expect([run.code, existsSync(run.out)]).toEqual([2, false]);
});

test.each([
  [['--header', 'hush-hush-secret']],
  [['--mql', '{"headers":{"x-key":"hush-hush-secret"']],
  [['--head-storage-state', '{"cookies":[{"value":"hush-hush-secret"}]}']],
  [['--routes', '[{"path":"/","steps":[{"fill":"#pin","value":"hush-hush-secret"}]},]']],
  [['--routes', '[{"path":"/","steps":[{"type":"#pin","value":"hush-hush-secret"}]}]']],
  [['--heder=x-key: hush-hush-secret']],
])('a mistake in %j does not print the secret', async (flags) => {
  const run = await difftool(['old', 'new', ...flags], { cwd: projectWith({ 'a.png': 0 }) });

  expect(run.code).toBe(2);
  expect(run.stderr).not.toContain('hush-hush');
});

test('--help has examples, and no arguments is bad usage', async () => {
  const [help, version, bare] = await Promise.all([difftool(['--help']), difftool(['--version']), difftool([])]);

  expect([help.code, version.code, bare.code]).toEqual([0, 0, 2]);
  expect(help.stdout).toMatch(/Examples:\n {2}difftool --against main\n {2}difftool https:/);
  expect(version.stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(bare.stderr).toContain('Usage: difftool');
});

test('more shots than the limit are refused before they are planned', async () => {
  const routes = Array.from({ length: 100_000 }, (_, index) => `/${index}`);
  const viewport = Array.from({ length: 1000 }, (_, index) => `${index + 1}x600`);
  const cwd = scratchFolder({ 'dist/index.html': page('a'), [CONFIG]: JSON.stringify({ routes, viewport }) });

  const run = await difftool(['dist', 'dist'], { cwd });

  expect([run.code, run.stderr]).toEqual([2, expect.stringContaining('limit of 200000 shots')]);
});

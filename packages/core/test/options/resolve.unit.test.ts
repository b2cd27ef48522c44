import { scratchFolder } from '@difftool/testkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { resolveOptions } from '../../src/options/resolve.ts';
import { optionFields } from '../../src/options/schema.ts';
import { UserError } from '../../src/util/errors.ts';
import { redactor } from '../../src/util/redactor.ts';

const resolve = (input = {}, env = {}, config?: string) =>
  resolveOptions(input, { env, cwd: scratchFolder(config ? { 'microlink-difftool.json': config } : {}) });

test('a flag beats the environment, which beats the config, which beats the default', async () => {
  const [env, config] = [{ MICROLINK_DIFF_THRESHOLD: '0.003' }, '{"threshold": 0.004}'];
  const thresholds = [
    await resolve({ threshold: '0.002' }, env, config),
    await resolve({}, env, config),
    await resolve({}, { MICROLINK_DIFF_THRESHOLD: '' }, config),
    await resolve(),
  ];

  expect(thresholds.map((options) => options.threshold)).toEqual([0.002, 0.003, 0.004, 0.001]);
});

test.each([
  ['0.005', 0.005],
  [' 0.5% ', 0.005],
  ['0.07%', 0.0007],
  ['1e-4', 0.0001],
  ['Strict', 0.0001],
  ['default', 0.001],
  ['loose', 0.01],
  [0, 0],
])('the ratio %j is %d', async (threshold, expected) => {
  expect((await resolve({ threshold })).threshold).toBe(expected);
});

test.each(['', ' ', '%', '0x1', '0.1abc', '101%', 'NaN', 'Infinity', '-0.1', Number.NaN])(
  'the ratio %j is refused',
  async (threshold) => {
    await expect(resolve({ threshold })).rejects.toThrow(UserError);
  },
);

test.each([
  [{ warningThreshold: 0 }, [0, 0]],
  [{ threshold: 0.1 }, [0.1, 0.1]],
  [{ threshold: 0 }, [0, 0.02]],
  [{ maxDiff: 0.05 }, [0.0005, 0.0005]],
  [{ threshold: 0.1, warningThreshold: 0.01 }, [0.1, 0.01]],
])('%j gives the limits %j', async (input, expected) => {
  const { threshold, warningThreshold } = await resolve(input);

  expect([threshold, warningThreshold]).toEqual(expected);
});

test('a flag replaces what the config says under its other name', async () => {
  const options = await resolve(
    { maxDiff: 1, baseline: 'refs' },
    {},
    '{"warningThreshold": 0.5, "base": "https://example.com"}',
  );

  expect([options.warningThreshold, options.base]).toEqual([0.01, undefined]);
});

test.each([
  ['/pricing', ['/pricing']],
  [
    ['/a', '/b'],
    ['/a', '/b'],
  ],
  [' ["/a", " /b ", ""] ', ['/a', '/b']],
  ['\ufeff- /a\r\n\r\n- "/b c"\r\n# why\r\n  - \'/d\'\r\n', ['/a', '/b c', '/d']],
  ['/a\n- {"path": "/b"}\n#/hash', ['/a', '/b', '#/hash']],
  ['/,/about, /plants /cart?from=/a,/b', ['/', '/about', '/plants', '/cart?from=/a,/b']],
  ['/maps/@51.5,-0.1,9z/two words', ['/maps/@51.5,-0.1,9z/two words']],
  ['{ "path": "/a,/b" }', ['/a,/b']],
  ['', []],
  ['[]', []],
])('the routes %j are %j', async (routes, expected) => {
  expect((await resolve({ routes })).routes.map((route) => route.path)).toEqual(expected);
});

test('a config saved with a BOM, CRLF and extras reads as a clean one', async () => {
  const options = await resolve(
    {},
    {},
    '\ufeff{\r\n"$schema": "x",\r\n"_why": "y",\r\n"align": false,\r\n"viewport": "Mobile"\r\n}\r\n',
  );

  expect(options).toMatchObject({ noAlign: true, viewport: [{ width: 390, height: 844, hasTouch: true }] });
});

test('a config that is named may do what a found one may not', async () => {
  const options = await resolve(
    { config: 'microlink-difftool.json' },
    {},
    '{"browser": "/opt/chrome", "out": "/tmp/elsewhere"}',
  );

  expect(options.browser).toBe('/opt/chrome');
});

test('variables are filled in, and kept secret in every spelling', async () => {
  const options = await resolve(
    {
      base: 'https://ann:p%40ss-word@example.com/?key=query-secret',
      header: 'Authorization: Bearer ${TOKEN}',
      cookie: 'a=1; b=cookie-secret',
    },
    { TOKEN: 'tok/en+secret', MICROLINK_API_KEY: 'api-secret' },
  );

  expect(options.header).toEqual([{ name: 'Authorization', value: 'Bearer tok/en+secret' }]);
  expect(redactor(options.secrets)('p@ss-word query-secret tok%2Fen%2Bsecret cookie-secret api-secret 1')).toBe(
    '*** *** *** *** *** 1',
  );
});

test('whatever an option is given, the answer is options or a message', async () => {
  const cwd = scratchFolder();
  const value = fc.oneof(
    fc.jsonValue(),
    fc.json(),
    fc.string({ unit: 'binary' }),
    fc.webUrl({ withQueryParameters: true }),
  );
  const property = fc.property(fc.constantFrom(...Object.keys(optionFields)), value, async (name, written) => {
    const outcome = await resolveOptions({ [name]: written }, { cwd, env: {} }).catch((error) => error);
    return outcome instanceof UserError || outcome.cwd === cwd;
  });

  await fc.assert(property, { seed: 1, numRuns: 4000 });
});

test('a wait that is a number in quotes is a time, since no selector can be that', async () => {
  const steps = [{ wait: '500' }, { wait: 500 }, { wait: '#500' }];

  const { routes } = await resolveOptions({ routes: [{ path: '/', steps }] }, { env: {}, findConfig: false });

  expect(routes[0].steps).toEqual([{ wait: 500 }, { wait: 500 }, { wait: '#500' }]);
});

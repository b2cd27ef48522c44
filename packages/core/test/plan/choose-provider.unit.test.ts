import { expect, test } from 'vitest';
import { chooseProvider } from '../../src/plan/choose-provider.ts';
import { resolveOptions } from '../../src/options/resolve.ts';
import { openLiveSite } from '../../src/sides/live-site.ts';

const KEY = { MICROLINK_API_KEY: 'a-key' };

async function providerFor(head: string, input: object, env: object, savedBy?: 'browser') {
  const options = await resolveOptions({ head, ...input }, { env: { ...env }, findConfig: false });
  return chooseProvider([openLiveSite('base', 'https://example.com'), openLiveSite('head', head)], savedBy, options)
    .provider;
}

test.each([
  ['browser', 'https://preview.example.com', {}, {}],
  ['microlink', 'https://preview.example.com', {}, KEY],
  ['microlink', 'https://preview.example.com', { mql: { adblock: false } }, {}],
  ['microlink', 'https://preview.example.com', { mql: { headers: { a: 'b' } }, mask: '.ad' }, KEY],
  ['browser', 'https://preview.example.com', { mql: { colorScheme: 'dark' } }, {}],
  ['browser', 'https://preview.example.com', { provider: 'browser' }, KEY],
  ['browser', 'https://preview.example.com', { header: 'a: b' }, KEY],
  ['browser', 'https://preview.example.com', { sitemap: true }, KEY],
  ['browser', 'https://preview.example.com', { routes: [{ path: '/', steps: [{ click: 'a' }] }] }, KEY],
  ['browser', 'https://ann:secret@preview.example.com', {}, KEY],
  ...[
    'localhost:3000',
    'app.localhost',
    'shop.test',
    'build-box',
    'nas.local.',
    '127.0.0.1',
    '192.168.1.5',
    '[::1]',
  ].map((host) => ['browser', `http://${host}`, {}, KEY]),
])('%s takes the shots of %s with %j and %j', async (expected, head, input, env) => {
  expect(await providerFor(head, input, env)).toBe(expected);
});

test('saved shots are followed by the provider that took them', async () => {
  expect(await providerFor('https://preview.example.com', {}, KEY, 'browser')).toBe('browser');
});

test('an option that the chosen provider cannot honour is refused', async () => {
  await expect(
    providerFor('https://preview.example.com', { provider: 'microlink', cookie: 'a=b' }, KEY),
  ).rejects.toThrow(/Microlink cannot do .*--cookie/);
});

import { expect, test } from 'vitest';
import { netlify } from '../src/previews/netlify.ts';

const DEPLOY = '5f0c1a2b3c4d5e6f70819a2b';
const preview = (site) => `https://deploy-preview-7--${site}.netlify.app`;
const dashboard = (site, kind = 'sites') => `https://app.netlify.com/${kind}/${site}/deploys/${DEPLOY}`;
const status = (context, state, target_url, fields = {}) => ({ context, state, target_url, ...fields });
const BOT = { creator: { login: 'netlify[bot]' } };

// Statuses are newest first.
test.each([
  [
    'the plain name',
    [status('deploy/netlify', 'success', preview('my-shop'))],
    [`my-shop ready ${preview('my-shop')}`],
  ],
  ['a custom name', [status('Storefront', 'success', preview('shop'), BOT)], [`shop ready ${preview('shop')}`]],
  [
    'a custom name and domain, under a personal token',
    [status('Storefront', 'success', 'https://7.shop.test'), status('Storefront', 'pending', dashboard('shop'))],
    ['shop ready https://7.shop.test'],
  ],
  [
    'a link to the dashboard',
    [status('netlify/shop/deploy-preview', 'success', dashboard('shop', 'projects'))],
    [`shop ready https://${DEPLOY}--shop.netlify.app`],
  ],
  [
    'a link to the dashboard that names no deploy',
    [status('deploy/netlify', 'success', 'https://app.netlify.com/sites/shop')],
    ['shop ready null'],
  ],
  [
    'two sites under one name',
    [status('deploy/netlify', 'success', preview('blog')), status('deploy/netlify', 'success', preview('shop'))],
    [`blog ready ${preview('blog')}`, `shop ready ${preview('shop')}`],
  ],
  [
    'a cancelled build',
    [status('deploy/netlify', 'success', dashboard('shop'), { description: 'Deploy Preview canceled.' })],
    [expect.stringMatching(/^shop skipped/)],
  ],
  ["another tool's link to the preview", [status('lighthouse', 'success', preview('shop'))], []],
])('%s', async (_, statuses, expected) => {
  const previews = await netlify.findPreviews({ commitStatuses: async () => statuses });
  expect(previews.map(({ project, state, url }) => `${project} ${state} ${url}`)).toEqual(expected);
});

import { page } from '@difftool/testkit';
import { block, compareSites } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';

const TEXT = '<p>The quick brown fox jumps over the lazy dog, and goes on to the next field.</p>'.repeat(5);

function pagesFor(colour) {
  const pick = (onBase, onHead) => (colour === 'lime' ? onBase : onHead);
  const brand = pick('#2563eb', '#4f46e5');
  return {
    '/hero': page(block(brand, 400) + TEXT),
    '/dot': page(`<div style="width:20px;height:20px;background:${brand}"></div>${TEXT}`),
    '/tolerant': page(block(brand, 400) + TEXT),
    '/text': page(`<div class="muted">${TEXT}</div>`, `.muted{color:${pick('#767676', '#8f8f8f')}}`),
    '/faded': page(`<div class="muted">${TEXT}</div>`, `.muted{color:#555;opacity:${pick(1, 0.9)}}`),
  };
}

test('a large area of another flat colour warns, and recoloured text is listed with its cause', async () => {
  const routes = ['/hero', '/dot', { path: '/tolerant', pixelThreshold: 0.1 }, '/text', '/faded'];
  const { summary, route, notes } = await compareSites(pagesFor, { routes });
  const causesOn = (name) =>
    summary.causes.filter((cause) => cause.routes.includes(name)).map(({ property }) => property);

  expect(summary.routes.map(({ status, diffPixels }) => [status, diffPixels])).toEqual(
    routes.map(() => ['changed', 0]),
  );
  expect(summary.routes.map(({ verdict }) => verdict)).toEqual(['warning', 'pass', 'pass', 'pass', 'pass']);
  expect(notes('/hero')).toMatch(/A flat colour changed over (49|50)/);
  expect(route('/text').changes[0].kind).toBe('faint');
  expect([causesOn('/text'), causesOn('/faded')]).toEqual([['color'], ['opacity']]);
});

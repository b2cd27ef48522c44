import { expect, test } from 'vitest';
import { imageUrl, whyUnreachable, whyUnreadable } from '../src/viewer/address.ts';

test.each([
  ['localhost:8080/a.png', 'http://localhost:8080/a.png'],
  ['../a.png', 'https://viewer.test/a.png'],
  ['data:image/png;base64,a b', 'data:image/png;base64,a+b'],
  ['blob:https://viewer.test/1', 'blob:https://viewer.test/1'],
  [' JaVa\nScript:alert(1)', undefined],
  ['data:text/html,image/png', undefined],
  ['ftp://files.test/a.png', undefined],
  ['http://', undefined],
])('the address %j loads %s', (written, loaded) => {
  expect(imageUrl(written, 'https://viewer.test/tools/')?.href).toBe(loaded);
});

test.each([
  ['http://192.168.1.4/a.png', /local network/],
  ['http://shop.test/a.png', /may not load an image over http/],
  ['https://bucket.test/a.png?X-Amz-Signature=1', /signed link.*expired/],
  ['https://10.shop.test/a.png', /Usually.*CORS/],
])('a hosted viewer that cannot reach %s says %s', (url, reason) => {
  expect(whyUnreachable(new URL(url), new URL('https://viewer.test/'))).toMatch(reason);
});

test('a viewer on disk is given no advice that needs an origin', () => {
  const page = new URL('file:///tools/index.html');
  for (const advice of [whyUnreachable(new URL('http://localhost:4000/a.png'), page), whyUnreadable(page)]) {
    expect(advice).toContain('difftool view FOLDER');
    expect(advice).not.toMatch(/allow-origin|file:|null/);
  }
});

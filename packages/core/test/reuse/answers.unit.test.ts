import { describe, expect, test } from 'vitest';
import { answerOf } from '../../src/reuse/answer.ts';
import { Renames, withoutHashes } from '../../src/reuse/hashed-names.ts';

describe('the hashes in the names of files', () => {
  test.each([
    ['import("./Cart-B-x_12aB.js")', ['B-x_12aB']],
    ['<link href="/static/main.3f9a1c0b.chunk.css">', ['3f9a1c0b']],
    ['url(/media/logo.0123456789abcdef.svg)', ['0123456789abcdef']],
    ['"static/"+e+"."+{12:"3f9a1c0b",13:"aa11bb22"}[e]+".chunk.js"', ['3f9a1c0b', 'aa11bb22']],
    ['{ colour: "3f9a1c0b", file: "main.js", order: "ab-12345678" }', []],
  ])('in %s are %j', (text, hashes) => expect(withoutHashes(text).hashes).toEqual(hashes));

  const id = '6VfnjB0Oup9Qcp-YVhbH8';
  test.each([
    [`<script src="/_next/static/${id}/_buildManifest.js"></script>{"buildId":"${id}"}`, [id, id]],
    [`0:{"b":"${id}","t":{}}\n`, [id]],
    [`0:{"u":"$@17","b":"${id}"}\n`, [id]],
    [String.raw`push([1,"0:{\"d\":\"$undefined\",\"b\":\"${id}\"}\n"])`, [id]],
    // A site's own data may have such a value, under such a name.
    [`{"a":"one","b":"${id}"}\n`, []],
    [`0:{"f":["$","div",null,{"a":"$undefined","b":"${id}"}]}\n`, []],
    [`10:{"b":"${id}","c":1}\n`, []],
    [`{"buildId":"${id}"}`, []],
  ])("with the id of Next's build, in %s are %j", (text, hashes) => expect(withoutHashes(text).hashes).toEqual(hashes));

  test('leave every other difference in the text', () => {
    const restOf = (text) => withoutHashes(text).rest;
    expect(restOf('a("x-AAAAAAAA.js", 1)')).toBe(restOf('a("x-BBBBBBBB.js", 1)'));
    expect(restOf('a("x-AAAAAAAA.js", 1)')).not.toBe(restOf('a("x-BBBBBBBB.js", 2)'));
    expect(restOf('a("x-AAAAAAAA.js", 1)')).not.toBe(restOf('a("y-AAAAAAAA.js", 1)'));
  });

  test('are renamed one to one, and never where the page shows them', () => {
    const renames = new Renames(['shown']);
    expect(renames.learn(['one', 'two'], ['two', 'three'])).toBe(true);
    expect(renames.apply('/one/two.js')).toBe('/two/three.js');
    expect(renames.learn(['one'], ['other'])).toBe(false);
    expect(renames.learn(['four'], ['three'])).toBe(false);
    expect(renames.learn(['shown'], ['new'])).toBe(false);
  });
});

describe('an answer', () => {
  const side = new URL('https://shop.test');
  const answer = (kind, headers, body = 'Hello', status = 200) =>
    answerOf({ url: 'https://shop.test/a', kind }, side, {
      status,
      headers: { 'content-type': 'text/html', ...headers },
      body: Buffer.from(body),
    });

  test.each([
    ['page', 'date', true],
    ['page', 'x-vercel-id', true],
    ['page', 'content-security-policy', false],
    ['page', 'refresh', false],
    ['page', 'set-cookie', false],
    ['file', 'access-control-allow-origin', false],
    ['file', 'content-type', false],
    ['data', 'etag', true],
    ['data', 'x-total-count', false],
  ])('for a %s, with another %s, is the same: %s', (kind, name, isSame) =>
    expect(answer(kind, { [name]: 'one' }).digest === answer(kind, { [name]: 'two' }).digest).toBe(isSame),
  );

  test.each([
    ['<script src="https://shop.test/main.js"></script>', true],
    ['<script>if (location.host === "shop.test") go()</script>', true],
    ['<link rel="canonical" href="https://shop.test/"><a href="https://shop.test/b">B</a>', false],
    ['<img src="https://cdn.shop.test/a.png">', false],
  ])('with %s holds only for its own origin: %s', (body, isBound) =>
    expect(answer('page', {}, body).isBound).toBe(isBound),
  );
});

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const repository = path.join(import.meta.dirname, '../../..');
const read = (file) => readFileSync(path.join(repository, file), 'utf8');

const sources = ['core', 'cli', 'action', 'matchers'].flatMap((name) =>
  readdirSync(path.join(repository, 'packages', name, 'src'), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => read(path.join('packages', name, 'src', file)).replace(/^\s*(\/\/|\/?\*).*/gm, '')),
);

/** Whether one line of code has the message, with anything in place of each `…`. */
function isInTheCode(message) {
  const parts = message.split('…').map((part) => part.trim().replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  const pattern = new RegExp(parts.filter(Boolean).join('.*'));
  return sources.some((source) => pattern.test(source));
}

test('every message that the troubleshooting page quotes is one that the product gives', () => {
  const tables = read('docs/troubleshooting.md').match(/^\| Message \|.*\n(\|.*\n)+/gm);
  const cells = tables.flatMap((table) => table.trim().split('\n').slice(2)).map((row) => row.split('|')[1]);
  const messages = cells.flatMap((cell) => cell.match(/`.+?`/g).map((quoted) => quoted.slice(1, -1)));

  expect(messages.length).toBeGreaterThan(40);
  expect(messages.filter((message) => !isInTheCode(message))).toEqual([]);
  expect(isInTheCode('The browser … did not stop')).toBe(false);
});

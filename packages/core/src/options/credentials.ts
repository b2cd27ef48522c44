import * as z from 'zod';
import type { Login, NamedValue } from '../model/credentials.ts';
import { steps } from '../model/page-settings.ts';
import { parseJson } from '../util/json.ts';
import { lines, list, readWith, reshaped, text } from '../util/values.ts';

const SET_BY_THE_BROWSER = /^(host|content-length|te|trailer|upgrade|keep-alive|transfer-encoding|proxy-.*)$/i;
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

function namedValues(
  separator: string,
  accepted: string,
  split: (written: string) => string[],
): z.ZodType<NamedValue[], string | readonly string[] | Record<string, string>> {
  const entry = readWith(z.string(accepted), accepted, (written) => {
    const at = written.indexOf(separator);
    const name = written.slice(0, at).trim();
    return at > 0 && TOKEN.test(name) ? { name, value: written.slice(at + 1).trim() } : undefined;
  });
  const fromObject = (value: unknown): unknown =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.entries(value).map(([name, content]) => `${name}${separator}${content}`)
      : value;
  return reshaped<NamedValue[], string | readonly string[] | Record<string, string>>(fromObject, list(entry, split), [
    'string',
    'object',
  ]);
}

export const headers = namedValues(':', 'Write a header as "Name: value".', lines).refine(
  (entries) => !entries.some(({ name }) => SET_BY_THE_BROWSER.test(name)),
  'The browser sets Host, Content-Length and the headers of the connection itself. Leave them out.',
);

export const cookies = namedValues('=', 'Write a cookie as "name=value".', (written) =>
  lines(written.replaceAll(';', '\n')),
);

const loginObject = z.strictObject({ path: text, steps }, 'Write an object with "path" and "steps".');

export const login = reshaped<Login, string | Login>(
  (value) => (typeof value === 'string' ? parseJson(value) : value),
  loginObject,
);

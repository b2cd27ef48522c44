import { closest } from 'fastest-levenshtein';
import type * as z from 'zod';
import { orUndefined, UserError } from '../util/errors.ts';
import { routeFields } from './routes.ts';
import { optionFields } from './schema.ts';
import { hasSecretQuery } from '../util/secret-names.ts';

const MAY_HOLD_SECRETS = /header|cookie|login|storageState|mql|^base$|^head$/i;
const LONGEST_QUOTE = 120;

/** Turns a schema complaint into one message with the value, where it came from and the accepted form. */
export function explainIssue(
  issue: z.core.$ZodIssue,
  values: Record<string, unknown>,
  where: (key: string) => string,
): UserError {
  const [key = '', ...inner] = issue.path.map(String);
  if (issue.code === 'unrecognized_keys') {
    const unknown = issue.keys[0] ?? '';
    const known = Object.keys(key === '' ? optionFields : key === 'routes' ? routeFields : { path: 0, steps: 0 });
    const nearest = known.find((name) => name.toLowerCase() === unknown.toLowerCase()) ?? closest(unknown, known);
    const place = key === '' ? where(unknown) : `"${unknown}" in ${where(key)}`;
    return new UserError(`Unknown option ${place}.`, `Did you mean "${nearest}"?`);
  }
  const field = inner.filter((part) => !/^\d+$/.test(part)).join('.');
  const place = field ? `"${field}" in ${where(key)}` : where(key);
  const value = issue.input ?? (inner.length === 0 ? values[key] : undefined);
  return new UserError(`Cannot read ${place}${quote(key, field, value)}.`, issue.message);
}

function quote(key: string, field: string, value: unknown): string {
  if (value === undefined) return field ? ': it is missing' : '';
  // A program may pass what JSON cannot hold, and a file what is nested too deep to write out.
  const written = orUndefined(() => JSON.stringify(value));
  if (written === undefined) return '';
  const harmlessMql = key === 'mql' && !/header|key|cookie|auth|token|secret|proxy|endpoint/i.test(field + written);
  const isSignInRoute = key === 'routes' && (hasSecretQuery(written) || /\b(fill|value)\b/.test(field + written));
  if ((MAY_HOLD_SECRETS.test(key) && !harmlessMql) || isSignInRoute)
    return ' (its value is not shown: it may be a secret)';
  return `: ${written.length > LONGEST_QUOTE ? `${written.slice(0, LONGEST_QUOTE)}…` : written}`;
}

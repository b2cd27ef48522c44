import { unescape } from 'node:querystring';
import type { NamedValue } from '../model/credentials.ts';
import type { Environment } from '../util/environment.ts';
import { UserError } from '../util/errors.ts';
import { isPasswordField, secretValuesInRoutes } from '../util/secret-names.ts';
import type { Options } from './schema.ts';

const CREDENTIAL_LISTS = ['header', 'baseHeader', 'headHeader', 'cookie', 'baseCookie', 'headCookie'] as const;

// Hiding a value as short as "1" or "true" would garble the output and protect nothing.
const SHORTEST_SECRET = 5;

/** Fills in `${NAME}` in headers, cookies and the sign-in, and lists all that must reach no output. */
export function withSecrets(options: Omit<Options, 'secrets'>): Options {
  const found = new Set<string>();
  const fill = (written: string): string =>
    written.replace(/\$\{(\w+)\}/g, (_, name: string) => keep(readVariable(options.env, name)));
  const keep = (secret: string): string => {
    found.add(secret);
    return secret;
  };

  const filled = { ...options };
  for (const name of CREDENTIAL_LISTS) {
    filled[name] = options[name].map((entry) => checked({ name: entry.name, value: keep(fill(entry.value)) }));
  }
  for (const { name, value } of CREDENTIAL_LISTS.flatMap((list) => filled[list])) {
    if (/^cookie$/i.test(name)) for (const cookie of value.split(';')) keep(cookie.replace(/^[^=]*=/, '').trim());
  }
  if (options.mql.headers) {
    const entries = Object.entries(options.mql.headers).map(([name, value]) => [name, keep(fill(value))] as const);
    filled.mql = { ...options.mql, headers: Object.fromEntries(entries) };
  }
  if (options.login) {
    const steps = options.login.steps.map((step) => ('fill' in step ? { ...step, value: fill(step.value) } : step));
    filled.login = { path: fill(options.login.path), steps };
  }
  // Not every typed value: hiding a user name such as "admin" would garble the route /admin.
  for (const step of [filled.login, ...options.routes].flatMap((source) => source?.steps ?? []))
    if ('fill' in step && isPasswordField(step.fill)) keep(step.value);
  for (const value of secretValuesInRoutes(options.routes)) keep(unescape(value));
  if (options.mql.apiKey) keep(options.mql.apiKey);
  for (const side of [options.base, options.baseline, options.head, options.sitemap, options.browser]) {
    if (typeof side === 'string') secretsInAddress(side).forEach(keep);
  }
  const bearerTokens = [...found].map((secret) => secret.replace(/^(bearer|basic|token) +/i, ''));
  return {
    ...filled,
    secrets: [...new Set([...found, ...bearerTokens])].filter((secret) => secret.length >= SHORTEST_SECRET),
  };
}

/** For a command that visits no site, and so may run where the variables of a shared config are not set. */
export function withoutSignIns(options: Omit<Options, 'secrets'>): Omit<Options, 'secrets'> {
  const emptyLists = Object.fromEntries(CREDENTIAL_LISTS.map((name) => [name, []]));
  return { ...options, ...emptyLists, login: undefined, mql: { ...options.mql, headers: undefined } };
}

function readVariable(env: Environment, name: string): string {
  const value = env[name];
  // CI gives a secret that is not defined as an empty string.
  if (!value)
    throw new UserError(
      `The environment variable ${name} is not set, but \${${name}} asks for it.`,
      `Set ${name} before the run.`,
    );
  return value.replace(/\r?\n$/, '');
}

function checked(entry: NamedValue): NamedValue {
  if (!/[^\t -~\u0080-\u00ff]/.test(entry.value)) return entry;
  throw new UserError(
    `The value of "${entry.name}" holds a line break or a character that HTTP cannot carry.`,
    'Remove it, or percent-encode the value.',
  );
}

function secretsInAddress(written: string): string[] {
  const url = URL.parse(/^\w+:\/\//.test(written) ? written : `http://${written}`);
  if (!url) return [];
  // A name with no password is a token, as in https://TOKEN@host.
  const credential = url.password || url.username;
  const asSent = credential && Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64');
  return [credential, unescape(credential), asSent, ...url.searchParams.values()];
}

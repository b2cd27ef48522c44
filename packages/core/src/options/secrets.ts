import { unescape } from 'node:querystring';
import type { NamedValue } from '../model/credentials.ts';
import type { Step } from '../model/page-settings.ts';
import type { Environment } from '../util/environment.ts';
import { UserError } from '../util/errors.ts';
import { isPasswordField, isPreference, secretValuesInRoutes, withSecretsHidden } from '../util/secret-names.ts';
import type { Options } from './schema.ts';

const CREDENTIAL_LISTS = ['header', 'baseHeader', 'headHeader', 'cookie', 'baseCookie', 'headCookie'] as const;

// Hiding a value as short as "1" or "true" would garble the output and protect nothing.
const SHORTEST_SECRET = 5;

const VARIABLE = /\$\{(\w+)\}/g;

type Written = Omit<Options, 'secrets' | 'routeVariables'>;

/** Fills in `${NAME}` in headers, cookies, routes and the sign-in, and lists all that must reach no output. */
export function withSecrets(given: Written, visitsSites: boolean): Options {
  const options = visitsSites ? given : withoutSignIns(given);
  const found = new Set<string>();
  const fill = (written: string): string =>
    written.replace(VARIABLE, (_, name: string) => keep(readVariable(options.env, name)));
  const keep = (secret: string): string => {
    found.add(secret);
    return secret;
  };

  const keepUnlessPreference = (name: string, value: string): string =>
    isPreference(name, value) ? value : keep(value);
  const fillSteps = (steps: Step[]): Step[] =>
    steps.map((step) => ('fill' in step ? { ...step, value: fill(step.value) } : step));
  const routeVariables = new Map<string, string>();
  const fillRoute = (route: string): string =>
    route.replace(VARIABLE, (written: string, _name, at: number) => {
      const value = fill(written);
      // In a query these would end the value, or stand for another character.
      const sent = /[?#]/.test(route.slice(0, at))
        ? value.replaceAll(/[+&# ]|%(?![\da-f]{2})/gi, encodeURIComponent)
        : value;
      if (sent.length >= SHORTEST_SECRET) routeVariables.set(keep(sent), written);
      return sent;
    });

  const filled = { ...options, routeVariables };
  if (visitsSites) {
    filled.routes = options.routes.map(({ headPath, steps, ...route }) => ({
      ...route,
      path: fillRoute(route.path),
      ...(headPath && { headPath: fillRoute(headPath) }),
      ...(steps && { steps: fillSteps(steps) }),
    }));
  }
  for (const name of CREDENTIAL_LISTS) {
    filled[name] = options[name].map((entry) =>
      checked({ name: entry.name, value: keepUnlessPreference(entry.name, fill(entry.value)) }),
    );
  }
  for (const { name, value } of CREDENTIAL_LISTS.flatMap((list) => filled[list])) {
    if (/^cookie$/i.test(name))
      for (const [, key = '', text = ''] of value.matchAll(/([^;=]*)=([^;]*)/g))
        keepUnlessPreference(key.trim(), text.trim());
  }
  if (options.mql.headers) {
    const entries = Object.entries(options.mql.headers).map(
      ([name, value]) => [name, keepUnlessPreference(name, fill(value))] as const,
    );
    filled.mql = { ...options.mql, headers: Object.fromEntries(entries) };
  }
  if (options.login) filled.login = { path: fill(options.login.path), steps: fillSteps(options.login.steps) };
  // Not every typed value: hiding a user name such as "admin" would garble the route /admin.
  for (const step of [filled.login, ...filled.routes].flatMap((source) => source?.steps ?? []))
    if ('fill' in step && isPasswordField(step.fill)) keep(step.value);
  const shownRoutes = filled.routes
    .map(({ path, headPath = '' }) => `${withSecretsHidden(path)}&${withSecretsHidden(headPath)}&`)
    .join('');
  for (const value of secretValuesInRoutes(filled.routes))
    if (!shownRoutes.includes(`=${value}&`)) keep(unescape(value));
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
function withoutSignIns(options: Written): Written {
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
  return [
    credential,
    unescape(credential),
    asSent,
    ...[...url.searchParams].flatMap(([name, value]) => (isPreference(name, value) ? [] : value)),
  ];
}

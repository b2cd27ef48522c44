import { CLIENT_SETTINGS, type Mql, sharedMqlFields } from '../model/mql.ts';
import type { RouteSpec } from '../options/routes.ts';
import type { OptionName, Options } from '../options/schema.ts';
import { withScheme } from '../util/address.ts';
import { kebabCase } from '../util/text.ts';

// Microlink would pass credentials on to every host that a page loads from.
const BROWSER_ONLY: OptionName[] = [
  'header',
  'baseHeader',
  'headHeader',
  'cookie',
  'baseCookie',
  'headCookie',
  'storageState',
  'baseStorageState',
  'headStorageState',
  'sitemap',
  'crawl',
  'storybook',
  'block',
  'mocks',
  'locale',
  'timezone',
  'now',
];

const isOn = (value: unknown): boolean =>
  Array.isArray(value) ? value.length > 0 : value !== undefined && value !== false;

/** What was asked for that Microlink cannot do, named as the user wrote it. */
export function needsBrowser(options: Options, routes: RouteSpec[]): string[] {
  return [
    ...BROWSER_ONLY.filter((name) => options.given.has(name) && isOn(options[name])).map(
      (name) => `--${kebabCase(name)}`,
    ),
    ...(['base', 'head'] as const)
      .filter((side) => URL.parse(withScheme(options[side] ?? '') ?? '')?.username)
      .map((side) => `the password in --${side}`),
    ...options.engine.filter((engine) => engine !== 'chromium').map((engine) => `--engine ${engine}`),
    ...(options.login ? ['"login"'] : []),
    ...(routes.some(({ steps }) => isOn(steps)) ? ['"steps"'] : []),
    ...(routes.some(({ mocks }) => isOn(mocks)) ? ['"mocks"'] : []),
  ];
}

/** The `--mql` keys that the local browser cannot honour. */
export const microlinkOnlyOptions = (mql: Mql): string[] =>
  Object.keys(mql).filter((key) => !Object.hasOwn(sharedMqlFields, key) && !CLIENT_SETTINGS.includes(key));

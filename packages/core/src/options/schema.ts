import * as z from 'zod';
import { DEFAULTS } from '../model/defaults.ts';
import { ENGINES } from '../model/engines.ts';
import { mql } from '../model/mql.ts';
import type { StorageState } from '../model/storage-state.ts';
import type { Environment } from '../util/environment.ts';
import { orUndefined } from '../util/errors.ts';
import {
  boolean,
  booleanOrText,
  decimal,
  integer,
  linesOrCommas,
  list,
  oneOf,
  percent,
  ratio,
  readWith,
  reshaped,
  text,
  toBoolean,
} from '../util/values.ts';
import { cookies, headers, login } from './credentials.ts';
import { mocks } from './mocks.ts';
import { routes } from './routes.ts';
import { viewport } from './viewport.ts';

// The defaults skip Intl, whose first use costs tens of milliseconds.
const locale = readWith(text, 'Write a language tag such as en-US or de.', (tag) =>
  tag === DEFAULTS.locale ? tag : orUndefined(() => Intl.getCanonicalLocales(tag.replace('_', '-'))[0]),
);

const timezone = readWith(text, 'Write a time zone such as UTC or Europe/Berlin.', (timeZone) =>
  timeZone === DEFAULTS.timezone
    ? timeZone
    : orUndefined(() => new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone),
);

const moment = readWith(text, 'Write an ISO date or time, such as 2027-01-31 or 2027-01-31T09:30:00Z.', (written) => {
  const match = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/.exec(written);
  if (!match || !z.iso.date().safeParse(match[1]).success) return undefined;
  // Without an offset it is UTC, not this machine's zone, so that every machine reads it alike.
  const time = Date.parse(`${match[1]}T${match[2] ?? '00:00'}${match[3] ?? 'Z'}`);
  return Number.isNaN(time) ? undefined : time;
});

const shard = readWith(text, 'Write INDEX/COUNT, such as 2/5, with up to 10000 shards. The first is 1.', (written) => {
  const [index, count] = /^(\d+) ?\/ ?(\d+)$/.exec(written)?.slice(1).map(Number) ?? [];
  return index && count && index <= count && count <= 10_000 ? { index, count } : undefined;
});

/** A switch that may name a file or an address instead. */
const switchOrText = (accepted: string): z.ZodType<boolean | string, boolean | string> =>
  readWith(booleanOrText(accepted), accepted, (value) => toBoolean(value) ?? (String(value).trim() || undefined));

const overwrite = reshaped<'false' | 'true' | 'aboveVariation', boolean | string>(
  String,
  oneOf('false', 'true', 'aboveVariation'),
  ['boolean'],
);

const storageState = text.refine((file) => !file.startsWith('{'), 'Save the storage state to a file, and name that.');

const off = boolean.prefault(false);

/** Every option. Flags, the environment, the config file, Action inputs and `run()` all pass through it. */
export const optionFields = {
  base: text.optional(),
  head: text.optional(),
  against: text.optional(),
  build: text.optional(),
  dist: text.optional(),
  start: text.optional(),
  cacheDir: text.optional(),
  noCache: off,
  routes: routes.prefault([]),
  spa: off,
  mount: text.optional(),
  out: text.prefault(DEFAULTS.out),
  images: oneOf('all', 'changed', 'none').optional(),
  json: off,
  quiet: off,
  verbose: off,

  threshold: ratio.prefault(DEFAULTS.threshold),
  warningThreshold: ratio.prefault(DEFAULTS.warningThreshold),
  pixelThreshold: ratio.prefault(DEFAULTS.pixelThreshold),
  noAlign: off,
  defects: oneOf('fail', 'warning', 'off').prefault(DEFAULTS.defects),
  sweep: off,

  provider: oneOf('auto', 'browser', 'microlink').prefault(DEFAULTS.provider),
  mql: mql.prefault({}),
  browser: text.optional(),
  concurrency: integer(1, 256).optional(),
  timeout: decimal(0.1, 3600).prefault(DEFAULTS.timeout),
  wait: decimal(0, 86_400).prefault(DEFAULTS.wait),

  viewport: list(viewport, linesOrCommas).prefault(DEFAULTS.viewport),
  colorScheme: list(oneOf('light', 'dark', 'no-preference'), linesOrCommas).prefault(DEFAULTS.colorScheme),
  locale: list(locale, linesOrCommas).prefault(DEFAULTS.locale),
  engine: list(oneOf(...ENGINES), linesOrCommas).prefault(DEFAULTS.engine),
  timezone: timezone.prefault(DEFAULTS.timezone),
  now: moment.optional(),
  mask: list(text).prefault([]),
  hide: list(text).prefault([]),
  element: text.optional(),
  block: list(text).prefault([]),
  mocks: mocks.prefault([]),
  keepOverlays: off,
  noAutoIgnore: off,

  header: headers.prefault([]),
  baseHeader: headers.prefault([]),
  headHeader: headers.prefault([]),
  cookie: cookies.prefault([]),
  baseCookie: cookies.prefault([]),
  headCookie: cookies.prefault([]),
  storageState: storageState.optional(),
  baseStorageState: storageState.optional(),
  headStorageState: storageState.optional(),
  login: login.optional(),

  sitemap: switchOrText('Write true, or the address or file of a sitemap.').prefault(false),
  crawl: off,
  storybook: off,
  include: list(text).prefault([]),
  exclude: list(text).prefault([]),
  maxRoutes: integer(1, 100_000).prefault(DEFAULTS.maxRoutes),
  maxPerPattern: integer(1, 100_000).prefault(DEFAULTS.maxPerPattern),

  baseline: text.optional(),
  overwrite: overwrite.prefault(DEFAULTS.overwrite),
  allowPrivateUrls: off,

  maxDiff: percent.optional(),
  maxChanges: integer(0, 1_000_000).optional(),
  failOn: list(oneOf('warning', 'changed', 'size-changed', 'added', 'removed'), linesOrCommas).prefault([]),
  previous: text.optional(),
  persistSummary: text.optional(),
  noHistory: off,
  failOnRegression: off,

  md: text.optional(),
  junit: text.optional(),
  text: text.optional(),
  linkBase: z.url('Write an address such as https://ci.example.com/artifacts/.').optional(),
  github: off,
  zip: switchOrText('Write true, or the file to write.').prefault(false),
  shard: shard.optional(),
};

export const optionsSchema = z.strictObject(optionFields, 'Write a JSON object, such as {"threshold": 0.001}.');

export type OptionName = keyof typeof optionFields;

/** What a caller may write: each flag in camelCase, with the value that the flag or the config file takes. */
export type OptionsInput = z.input<typeof optionsSchema> & {
  /** A config file to read in place of `microlink-difftool.json`. */
  config?: string;
};

/** Checked options. Paths stay as written, relative to `cwd`; `${NAME}` is already filled in. */
export type Options = z.output<typeof optionsSchema> & {
  cwd: string;
  env: Environment;
  /** The options that the user set, wherever they did. */
  given: ReadonlySet<OptionName>;
  /** The config file that was read. */
  configFile: string | null;
  /** What the storage state files hold, by their names. */
  storageStates: ReadonlyMap<string, StorageState>;
  /** Under `against`, the commit to build as base, where the caller knows it better than the branch point. */
  baseCommit?: string;
  /** Values that must reach no output. */
  secrets: readonly string[];
  /** The values that were filled into routes, each with the `${NAME}` that output shows in its place. */
  routeVariables: ReadonlyMap<string, string>;
};

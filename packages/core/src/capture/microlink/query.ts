import { flattie } from 'flattie';
import { CLIENT_SETTINGS } from '../../model/mql.ts';
import type { Viewport } from '../../model/variant.ts';
import { UserError } from '../../util/errors.ts';
import { PREVIEW_TOOLBARS } from '../preview-toolbars.ts';
import type { ShotRequest } from '../provider.ts';
import type { MicrolinkSettings } from '../settings.ts';

/** Microlink's options by dotted name, such as `viewport.width`. */
export type QueryValues = Map<string, string>;

const DEFAULT_WAIT_MS = 3000;
const SCREENSHOT_OPTION = /^(fullPage|type|element|omitBackground|quality)$/;
// `meta=false` would take the page's status out of the answer, and `screenshot` alone would clash with its sub-keys.
const NEVER_SENT = /^(meta(\..*)?|screenshot|headers\..*)$/;
// Each of these would picture another page, or make the answer something other than a finished screenshot's address.
const REFUSED = ['url', 'embed', 'detach'];
const ALSO_FLAGS = [
  ['timeout', 'timeout'],
  ['element', 'screenshot.element'],
] as const;

const HIDDEN = 'display:none!important';
// No contrast turns every pixel grey, also those of an image or a frame, and the backing leaves none transparent.
const PAINTED_OVER = ['filter:contrast(0)', 'background:#000', 'clip-path:inset(0)', 'border-radius:0', 'opacity:1']
  .map((declaration) => `${declaration}!important`)
  .join(';');

/** What `--mql` adds to every request. */
export function userParameters(options: MicrolinkSettings): QueryValues {
  const { styles, ...others } = options.mql;
  const flat = flattie<Record<string, string | number | boolean>>({ ...others, styles: [styles ?? []].flat() });
  const parameters: QueryValues = new Map();
  for (const [written, value] of Object.entries(flat)) {
    // The server reads snake_case too; one spelling lets these replace the defaults.
    const name = written.startsWith('data.')
      ? written
      : written.replace(/_([a-z])/g, (_, first: string) => first.toUpperCase());
    if (CLIENT_SETTINGS.includes(name) || NEVER_SENT.test(name)) continue;
    parameters.set(SCREENSHOT_OPTION.test(name) ? `screenshot.${name}` : name, String(value));
  }
  checkParameters(parameters, options);
  return parameters;
}

function checkParameters(parameters: QueryValues, { given }: MicrolinkSettings): void {
  const twice = ALSO_FLAGS.find(([flag, name]) => given.has(flag) && parameters.has(name));
  if (twice)
    throw new UserError(`The ${twice[0]} is given both with --${twice[0]} and in --mql.`, 'Keep one of the two.');
  const refused = REFUSED.find((name) => (parameters.get(name) ?? 'false') !== 'false');
  if (refused) throw new UserError(`--mql cannot set "${refused}".`, 'Remove it: difftool asks for each shot itself.');
  const type = parameters.get('screenshot.type') ?? 'png';
  if (type.toLowerCase() !== 'png') {
    throw new UserError(`--mql asks for "${type}" shots, but only PNG can be compared.`, 'Remove "type".');
  }
}

/** The query for one shot: the defaults, then `--mql`, then what was chosen for this route and variant. */
export function queryFor(request: ShotRequest, fromUser: QueryValues, options: MicrolinkSettings): URLSearchParams {
  const { variant, element } = request;
  const timeout = options.given.has('timeout') ? Math.round(options.timeout * 1000) : undefined;
  const defaults = {
    url: request.url,
    waitForTimeout: Math.min(DEFAULT_WAIT_MS, Math.floor((timeout ?? Infinity) / 2)),
    // Without it a preview's fixed address gives yesterday's picture, and a real change passes.
    force: true,
    screenshot: { fullPage: true, type: 'png' },
    timeout,
    adblock: options.keepOverlays ? false : undefined,
  };
  const chosen = {
    ...(variant.chosen.viewport && viewportParameters(variant.viewport)),
    ...(variant.chosen.colorScheme && { colorScheme: variant.colorScheme }),
    ...(element !== null && { screenshot: { element, fullPage: false } }),
    [`styles.${[options.mql.styles ?? []].flat().length}`]: stylesFor(request),
  };
  return new URLSearchParams([...new Map([...entriesOf(defaults), ...fromUser, ...entriesOf(chosen)])]);
}

const entriesOf = (nested: object): [string, string][] =>
  Object.entries(flattie<Record<string, string | number | boolean>>(nested)).map(([name, value]) => [
    name,
    String(value),
  ]);

function viewportParameters({ width, height, scale, isMobile, hasTouch, userAgent }: Viewport): object {
  return {
    // A device is the one way to set the user agent on every plan; the viewport is laid over its own.
    ...(userAgent !== null && { device: userAgent.includes('Mobile') ? 'Pixel 5' : 'Galaxy Tab S4' }),
    viewport: { width, height, deviceScaleFactor: scale, isMobile, hasTouch },
  };
}

function stylesFor({ mask, hide }: ShotRequest): string {
  // A rule each, since one bad selector voids a whole rule.
  const rules = [
    `${PREVIEW_TOOLBARS.join(',')}{${HIDDEN}}`,
    ...hide.map((selector) => `${selector}{${HIDDEN}}`),
    ...mask.map((selector) => `${selector}{${PAINTED_OVER}}`),
  ];
  // What is important in a layer beats what is important outside one, however specific.
  return `@layer{${rules.join('')}}`;
}

// Which loads may stand in for each other, and which may be kept on disk.
import { readFileSync } from 'node:fs';
import type { ShotRequest } from '../capture/provider.ts';
import type { BrowserSettings } from '../capture/settings.ts';
import { credentialsFor, meansToSignIn, type NamedValue } from '../model/credentials.ts';
import type { LiveTarget } from '../model/live-target.ts';
import type { Answers } from '../model/load-record.ts';
import type { SideName } from '../model/summary.ts';
import { cacheKeyOf } from '../store/shot-cache.ts';
import { builtFile } from '../util/built-file.ts';
import { hasSecretQuery, isPasswordField, isPreference } from '../util/secret-names.ts';

let build: string | undefined;

/** A digest of this program's code. */
export const buildId = (): string => (build ??= readFileSync(builtFile('build-id'), 'utf8'));

/** Only there does a page get `crypto.subtle`, the clipboard and much else. */
const isSecureContext = ({ protocol, hostname }: URL): boolean =>
  protocol === 'https:' || /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** Whether an address or a step holds a secret. Such a link may work only once, so only the browser follows it. */
const carriesSecret = ({ url, steps }: ShotRequest, secrets: readonly string[]): boolean =>
  hasSecretQuery(url) ||
  secrets.some((secret) => decodeURI(url).includes(secret) || url.includes(secret)) ||
  steps.some(
    (step) => 'fill' in step && (isPasswordField(step.fill) || secrets.some((secret) => step.value.includes(secret))),
  );

/** A digest of all that a shot depends on, but for the answers, the clock and the machine. Null for a page that must be loaded. */
export function pageKeyOf(request: ShotRequest, target: LiveTarget, options: BrowserSettings): string | null {
  const { side, url, variant, now: _now, onAnswered: _onAnswered, onPassword: _onPassword, ...settings } = request;
  const { cookies, storageState } = credentialsFor(options, side);
  // What a visitor has stored belongs to one side, and no request shows it.
  if (options.login || storageState !== undefined || carriesSecret(request, options.secrets)) return null;
  const { headers: _headers, apiKey: _apiKey, ...mql } = options.mql;
  const { keepOverlays, timezone, timeout } = options;
  return cacheKeyOf(
    JSON.stringify([
      buildId(),
      [url.slice(target.url.origin.length), target.url.pathname, isSecureContext(target.url)],
      { ...variant, chosen: null },
      [settings, cookies, mql, keepOverlays, timezone, timeout],
    ]),
  );
}

const SIDES: SideName[] = ['base', 'head'];

/** Whether the run sees a site as a member does. Nothing of such a run is kept. */
export const signsIn = (options: BrowserSettings, sides: { target: LiveTarget }[]): boolean =>
  SIDES.some((side) => meansToSignIn(options, side)) ||
  sides.some(({ target }) => target.basicAuth) ||
  Object.keys(options.mql.headers ?? {}).some((name) => /^(authorization|cookie)$/i.test(name));

const arePreferences = (entries: NamedValue[]): boolean =>
  entries.every(({ name, value }) => isPreference(name, value));

/** Whether a side is sent nothing that could be a key, such as a preview's bypass. */
export function isOpenToAll(options: BrowserSettings, side: SideName): boolean {
  const { headers, cookies } = credentialsFor(options, side);
  const shared = Object.entries(options.mql.headers ?? {}).map(([name, value]) => ({ name, value }));
  return arePreferences([...headers, ...cookies, ...shared]);
}

/** Whether the page itself sent no token, as it would after its server or its script had begun a session. */
export const sentNoToken = ({ requests }: Answers): boolean =>
  requests.every(({ headers: { cookie = '', ...headers } }) => {
    const cookies = [...cookie.matchAll(/([^;=\s]+)=([^;]*)/g)].map(([, name = '', value = '']) => ({ name, value }));
    return (
      arePreferences(cookies) && !Object.keys(headers).some((name) => /auth|token|key|csrf|xsrf|session/.test(name))
    );
  });

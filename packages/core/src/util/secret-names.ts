// Tells by its name whether a parameter or a field holds what lets a visitor in.
const PASSWORD_FIELD = /pass|pwd|secret|token|api.?key|card.?n|(?<![a-z])(t?otp|pin|pw|cv[cv]|ssn)(?![a-z])/i;
const SECRET_NAME = /token|secret|key|pass|pwd|auth|bypass|share|sig|session|jwt/i;
const LOOKALIKES = /keyword|author(?!i[sz])|design|assign|insight|passenger|compass/gi;

export const isPasswordField = (selector: string): boolean => PASSWORD_FIELD.test(selector.replaceAll(LOOKALIKES, ' '));

/** The values of the parameters that are named like a token. */
const secretValuesIn = (address: string): string[] =>
  [...address.matchAll(/[?&#]([^=?&#]*)=(?=([^&#]*))/g)].flatMap(([, name = '', value = '']) =>
    SECRET_NAME.test(name.replaceAll(LOOKALIKES, ' ')) ? value : [],
  );

export const secretValuesInRoutes = (routes: { path: string; headPath?: string }[]): string[] =>
  routes.flatMap(({ path, headPath = '' }) => [path, headPath].flatMap(secretValuesIn));

export const hasSecretQuery = (address: string): boolean => secretValuesIn(address).length > 0;

const hidden = (tail: string): string => (hasSecretQuery(tail) ? `${tail[0]}***` : tail);

/** All of such a query goes, to the end of the line: what stands beside a token often names its owner. */
export const withoutSecretQuery = (text: string): string => text.replaceAll(/\?.*/g, hidden).replaceAll(/#.*/g, hidden);

/** A name that leaves no doubt, where `key` and `share` may as well be a sort order and a network. */
const SURELY_SECRET_NAME = /token|secret|pass|pwd|jwt|api.?key|sig/i;
const PLAIN_VALUE = /^([a-z]{0,11}|\d{1,4})$/i;

export const HIDDEN = '***';

const isSecretParameter = (name: string, value: string): boolean =>
  value !== '' && (PLAIN_VALUE.test(value) ? SURELY_SECRET_NAME : SECRET_NAME).test(name.replaceAll(LOOKALIKES, ' '));

/** The address or route with `***` for each token in its query or fragment. */
export const withSecretsHidden = (address: string): string =>
  address.replaceAll(/([?&#][^=?&#]*)=([^&#?]*)/g, (whole, name: string, value: string) =>
    isSecretParameter(name, value) ? `${name}=${HIDDEN}` : whole,
  );

const SESSION_NAME = /sid\b|login|user|member|csrf|xsrf|cred|access/i;
const PREFERENCE_NAME = /theme|scheme|lang|locale|mode|currency|consent|variant|region|country|zone|^(tz|accept)/i;
const ONE_WORD = /^([a-z]{1,10}|[a-z]{2}[-_][a-z]{2})$/i;

/** Whether a cookie, a header or a parameter only picks how a page looks, as `theme=light` does. Pages are full of such words. */
export function isPreference(name: string, value: string): boolean {
  const plainName = name.replaceAll(LOOKALIKES, ' ');
  if (SECRET_NAME.test(plainName) || SESSION_NAME.test(plainName)) return false;
  return ONE_WORD.test(value) || (PREFERENCE_NAME.test(plainName) && !/\d.*\d.*\d/.test(value));
}

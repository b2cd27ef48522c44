// Tells by its name whether a parameter or a field holds what lets a visitor in.
const PASSWORD_FIELD = /pass|pwd|secret|token|(?<![a-z])(t?otp|pin)(?![a-z])/i;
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

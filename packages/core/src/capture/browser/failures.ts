import { stripVTControlCharacters } from 'node:util';
import { messageOf, ShotError } from '../../errors.ts';
import type { SideName } from '../../summary.ts';

/** Playwright's message without the name of the call and its log, which can quote what was typed or sent. */
export const firstLineOf = (error: unknown): string =>
  (stripVTControlCharacters(messageOf(error)).split('\n')[0] ?? '').replace(/^\w+\.\w+: (Error: )?/, '');

const NETWORK_REASONS: [RegExp, string][] = [
  [/CONNECTION_REFUSED|ECONNREFUSED/, 'The connection was refused. Start the server, or check the port.'],
  [/NAME_NOT_RESOLVED|NAME_RESOLUTION|ENOTFOUND|EAI_AGAIN/, 'The host name was not found. Check its spelling.'],
  [/TOO_MANY_REDIRECTS/, 'The page redirects in a loop.'],
  [/_CERT_|certificate/, "The server's certificate is not trusted."],
  [/_SSL_|EPROTO/, 'The secure connection failed. Check whether the address should start with http://.'],
  [/UNSAFE_PORT/, 'Browsers refuse this port. Serve the site on another.'],
  [/EMPTY_RESPONSE|CONNECTION_(RESET|CLOSED)|ECONNRESET|hang up/, 'The server closed the connection with no answer.'],
];

/** Why a request got no answer. */
export function unreachable(side: SideName, cause: unknown): ShotError {
  const message = firstLineOf(cause);
  const code = /net::ERR_\w+/.exec(message)?.[0];
  const reason = NETWORK_REASONS.find(([pattern]) => pattern.test(code ?? message))?.[1];
  return new ShotError(side, 'unreachable', reason ?? `The request failed: ${code ?? message}`, { cause });
}

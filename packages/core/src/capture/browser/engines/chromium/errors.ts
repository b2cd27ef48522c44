import type { EngineErrors } from '../engine.ts';

const NETWORK_REASONS: [RegExp, string][] = [
  [/CONNECTION_REFUSED/, 'The connection was refused. Start the server, or check the port.'],
  [/NAME_NOT_RESOLVED|NAME_RESOLUTION/, 'The host name was not found. Check its spelling.'],
  [/TOO_MANY_REDIRECTS/, 'The page redirects in a loop.'],
  [/_CERT_/, "The server's certificate is not trusted."],
  [/_SSL_/, 'The secure connection failed. Check whether the address should start with http://.'],
  [/UNSAFE_PORT/, 'Browsers refuse this port. Serve the site on another.'],
  [/EMPTY_RESPONSE|CONNECTION_(RESET|CLOSED)/, 'The server closed the connection with no answer.'],
];

export const chromiumErrors: EngineErrors = {
  networkCodeIn: (message) => /net::(ERR_\w+)/.exec(message)?.[1],
  explain: (code) => NETWORK_REASONS.find(([pattern]) => pattern.test(code))?.[1] ?? `The request failed: net::${code}`,
  wasCancelled: (message) => /ERR_ABORTED|ERR_BLOCKED_BY_CLIENT/.test(message),
  wasDropped: (message) =>
    /EMPTY_RESPONSE|CONNECTION_(RESET|CLOSED|ABORTED)|NETWORK_CHANGED|INCOMPLETE_CHUNKED|CONTENT_LENGTH_MISMATCH|HTTP2_/.test(
      message,
    ),
  suggestsCrash: (message) => /net::ERR_ABORTED|has been closed|crashed|Target closed/i.test(message),
  errorPage: /^chrome-error:/,
};

import { errorsIn } from '../errors.ts';

export const chromiumErrors = errorsIn({
  code: /net::(ERR_\w+)/,
  reasons: {
    refused: /CONNECTION_REFUSED/,
    unknownHost: /NAME_NOT_RESOLVED|NAME_RESOLUTION/,
    redirectLoop: /TOO_MANY_REDIRECTS/,
    certificate: /_CERT_/,
    notSecure: /_SSL_/,
    unsafePort: /UNSAFE_PORT/,
    noAnswer: /EMPTY_RESPONSE|CONNECTION_(RESET|CLOSED)/,
  },
  cancelled: /ERR_ABORTED|ERR_BLOCKED_BY_CLIENT/,
  dropped:
    /EMPTY_RESPONSE|CONNECTION_(RESET|CLOSED|ABORTED)|NETWORK_CHANGED|INCOMPLETE_CHUNKED|CONTENT_LENGTH_MISMATCH|HTTP2_/,
  crashed: /net::ERR_ABORTED/,
  errorPage: /^chrome-error:/,
});

import { errorsIn } from '../errors.ts';

export const firefoxErrors = errorsIn({
  code: /\b((?:NS|SSL|SEC|MOZILLA_PKIX)_ERROR_\w+|deniedPortAccess)/,
  reasons: {
    refused: /CONNECTION_REFUSED/,
    unknownHost: /UNKNOWN_HOST/,
    redirectLoop: /REDIRECT_LOOP/,
    certificate: /^(SEC|MOZILLA_PKIX)_|_CERT|SSL_ERROR_UNKNOWN$|MODULE_SECURITY/,
    notSecure: /^SSL_/,
    unsafePort: /PORT_ACCESS|deniedPortAccess/,
    noAnswer: /NET_(RESET|INTERRUPT|EMPTY_RESPONSE)/,
  },
  cancelled: /NS_BINDING_(ABORTED|CANCELLED)|NS_ERROR_(ABORT|PARSED_DATA_CACHED)/,
  dropped: /NET_(RESET|INTERRUPT|EMPTY_RESPONSE|PARTIAL_TRANSFER|HTTP2_)/,
  crashed: /no such frame|DiscardedBrowsingContext|Actor .* destroyed/,
  errorPage: /^about:(neterror|certerror|blocked)/,
});

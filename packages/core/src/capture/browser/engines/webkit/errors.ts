import { errorsIn } from '../errors.ts';

// WebKit has no codes. It passes on the sentences of the system's network library, which is another on each system.
const reasons = {
  refused: /Connection refused|Could(?: not|n't) connect to (?:the )?server/,
  unknownHost: /Error resolving|hostname could not be found|Could(?: not|n't) resolve host/,
  redirectLoop: /[Tt]oo many (?:HTTP )?redirect|redirects hit maximum/,
  certificate: /Unacceptable TLS certificate|certificate for this server is invalid|SSL peer certificate/,
  notSecure: /TLS handshake|(?:An SSL|A TLS) error|SSL connect error/,
  unsafePort: /restricted network port/,
  noAnswer: /Connection terminated unexpectedly|Connection reset|network connection was lost|Server returned nothing/,
};
const anyReason = Object.values(reasons).map(({ source }) => source);

export const webkitErrors = errorsIn({
  code: new RegExp(`(${anyReason.join('|')})`),
  reasons,
  cancelled: /cancelled|Blocked by Web Inspector|Frame load interrupted/i,
  dropped: reasons.noAnswer,
  crashed: /internal error/,
  // A load that fails leaves the tab where it was.
  errorPage: /^about:blank$/,
});

import type { Request } from 'playwright-core';
import type { EngineErrors } from '../engine.ts';
import { errorsIn } from '../errors.ts';

/** Starts the reason why a request that Node made for the browser failed. */
export const RELAYED = 'relayed: ';
export const REDIRECT_LOOP = 'too many redirects';
/** Stands for a request that the rules refuse. Browsers differ in what they call that. */
export const REFUSED = 'refused by the rules';

const DROPPED = /ECONNRESET|EPIPE|socket hang up|aborted/;

const relayErrors = errorsIn({
  code: new RegExp(`^${RELAYED}(.+)`),
  reasons: {
    refused: /ECONNREFUSED/,
    unknownHost: /ENOTFOUND|EAI_AGAIN/,
    redirectLoop: new RegExp(REDIRECT_LOOP),
    certificate: /certificate/,
    notSecure: /EPROTO/,
    unsafePort: /bad port/,
    noAnswer: DROPPED,
  },
  cancelled: new RegExp(REFUSED),
  dropped: DROPPED,
  crashed: /context disposed/,
  errorPage: /^$/,
});

/** The browser knows only that we ended such a request, so `failures` has the real reason. */
export const withRelayErrors = (errors: EngineErrors, failures: WeakMap<Request, string>): EngineErrors => ({
  ...errors,
  failureOf: (request) => failures.get(request) ?? errors.failureOf(request),
  networkCodeIn: (message) => (message.startsWith(RELAYED) ? message : errors.networkCodeIn(message)),
  explain: (code) =>
    code.startsWith(RELAYED) ? relayErrors.explain(code.slice(RELAYED.length)) : errors.explain(code),
  wasCancelled: (message) => (message.startsWith(RELAYED) ? relayErrors : errors).wasCancelled(message),
  wasDropped: (message) => (message.startsWith(RELAYED) ? relayErrors : errors).wasDropped(message),
});

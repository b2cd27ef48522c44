import type { EngineErrors } from './engine.ts';

const EXPLANATIONS = {
  refused: 'The connection was refused. Start the server, or check the port.',
  unknownHost: 'The host name was not found. Check its spelling.',
  redirectLoop: 'The page redirects in a loop.',
  certificate: "The server's certificate is not trusted.",
  notSecure: 'The secure connection failed. Check whether the address should start with http://.',
  unsafePort: 'Browsers refuse this port. Serve the site on another.',
  noAnswer: 'The server closed the connection with no answer.',
};

/** Playwright's own words, in any engine. */
const PAGE_IS_GONE = /has been closed|crashed|(Target|session) closed|frame was detached/i;

/** An engine's words for what goes wrong. */
export interface ErrorWords {
  /** Matches a network error in a message, with its name as the first group. */
  code: RegExp;
  /** Tried on that name, in this order. */
  reasons: Record<keyof typeof EXPLANATIONS, RegExp>;
  cancelled: RegExp;
  dropped: RegExp;
  /** What a call fails with when its page crashes, beyond Playwright's own words. */
  crashed: RegExp;
  errorPage: RegExp;
}

export const errorsIn = (words: ErrorWords): EngineErrors => ({
  failureOf: (request) => request.failure()?.errorText,
  networkCodeIn: (message) => words.code.exec(message)?.[1],
  explain(code) {
    const reasons = Object.keys(words.reasons) as (keyof typeof EXPLANATIONS)[];
    const reason = reasons.find((name) => words.reasons[name].test(code));
    return reason ? EXPLANATIONS[reason] : `The request failed: ${code}`;
  },
  wasCancelled: (message) => words.cancelled.test(message),
  wasDropped: (message) => words.dropped.test(message),
  suggestsCrash: (message) => PAGE_IS_GONE.test(message) || words.crashed.test(message),
  errorPage: words.errorPage,
});

// Knows the words of the screens that apps show in place of a page that has crashed. It touches no global.

/** What has gone wrong on the page so far. */
export interface PageFailures {
  /** The messages of the errors that its scripts threw or logged. */
  thrown: string[];
  /** A request for data got a 5xx, or no answer. */
  lostData: boolean;
}

/** React Router's, Next's, TanStack Router's, and the status with its reason as Nuxt and SvelteKit give it. */
const STOCK_WORDS =
  /^(unexpected application error!|application error: an? (client|server)|this page couldn.t load|something went wrong! (show|hide) error|oops! an unexpected error|5\d\d\W+(internal (server )?error|server error|bad gateway|service unavailable))/i;

/** A sound page may say these too, so they count only after a failure. */
const FAILURE_WORDS =
  /^(\S+ ){0,4}?(5\d\d (?!\d)|oops|error\b|something went wrong|(an? )?(unexpected )?(error|problem) (has )?occurred|(failed|unable) to (load|fetch)|could(n.t| not) (load|fetch))/i;

const LONGEST_PROSE = 400;
/** Shorter messages, such as "Failed", are words that any page may have. */
const SHORTEST_MESSAGE = 15;

/** `prose` is the length of the text without its headings and its stack trace. */
export function isCrashScreen(
  { text, prose }: { text: string; prose: number },
  { thrown, lostData }: PageFailures,
): boolean {
  if (prose > LONGEST_PROSE) return false;
  if (STOCK_WORDS.test(text)) return true;
  const quotesAnError = thrown
    .map((message) => message.replace(/^.*?Error: /, '').slice(0, 60))
    .some((message) => message.length >= SHORTEST_MESSAGE && text.includes(message));
  return quotesAnError || ((thrown.length > 0 || lostData) && FAILURE_WORDS.test(text));
}

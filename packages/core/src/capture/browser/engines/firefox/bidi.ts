// Playwright speaks WebDriver BiDi to an installed Firefox, but offers no session for it as it does for CDP. This file
// alone reaches into Playwright for one, which is why playwright-core is pinned to one version.
import type { Browser, Page } from 'playwright-core';

export interface BidiSession {
  /** Of a page's session, the id of its tab. */
  readonly sessionId: string;
  send: <Result = unknown>(method: string, params: object) => Promise<Result>;
  on<Params>(event: string, listener: (params: Params) => void): void;
  prependListener<Params>(event: string, listener: (params: Params) => void): void;
}

interface BrowserInside {
  _browserSession: BidiSession;
  _connection: { createMainFrameBrowsingContextSession: (tab: string) => BidiSession };
}

const insideOf = <Inside>(outside: Browser | Page): Inside =>
  (outside as unknown as { _connection: { toImpl(outside: unknown): Inside } })._connection.toImpl(outside);

export const sessionOfBrowser = (browser: Browser): BidiSession => insideOf<BrowserInside>(browser)._browserSession;

export const sessionOfPage = (page: Page): BidiSession =>
  insideOf<{ delegate: { _session: BidiSession } }>(page).delegate._session;

/** Stands in for a command. `send` sends it on to Firefox. */
export type Replacement = (params: never, send: (params: object) => Promise<unknown>) => Promise<unknown>;

/** Has Playwright's own commands, for the browser and for each later page, go through these. */
export function replaceCommands(browser: Browser, replacements: Record<string, Replacement>): void {
  const adapt = (session: BidiSession): BidiSession => {
    const send = session.send.bind(session);
    session.send = <Result>(method: string, params: object) =>
      (replacements[method]?.(params as never, (changed) => send(method, changed)) ??
        send(method, params)) as Promise<Result>;
    return session;
  };
  const { _browserSession, _connection } = insideOf<BrowserInside>(browser);
  const create = _connection.createMainFrameBrowsingContextSession.bind(_connection);
  adapt(_browserSession);
  _connection.createMainFrameBrowsingContextSession = (tab) => adapt(create(tab));
}

/** Playwright words a console message from its values, and a logged error comes with no words of its own. Firefox's text has them. */
export function keepConsoleText(session: BidiSession): void {
  session.prependListener<{ type: string; text: string | null; args?: object[] }>('log.entryAdded', (entry) => {
    if (entry.type === 'console' && entry.text) entry.args = [{ type: 'string', value: entry.text }];
  });
}

type Evaluation =
  | { type: 'success'; result: { value?: unknown } }
  | { type: 'exception'; exceptionDetails: { text: string } };

/** Calls a function, given as text. Only a result that is no object comes back as it is. */
export async function callFunction(
  session: BidiSession,
  target: { context: string; sandbox?: string },
  functionDeclaration: string,
  values: object[] = [],
): Promise<unknown> {
  const evaluation = await session.send<Evaluation>('script.callFunction', {
    functionDeclaration,
    target,
    arguments: values,
    awaitPromise: true,
  });
  if (evaluation.type === 'exception') throw new Error(evaluation.exceptionDetails.text);
  return evaluation.result.value;
}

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
  _bidiPages: Map<string, { rawKeyboard: { sendText(progress: unknown, text: string): Promise<void> } }>;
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

/** Playwright fills a field by setting its value, which React ignores and which fires no `change`. This edits as typing does. */
export function fillByEditing(browser: Browser, tab: string): void {
  const { _browserSession, _bidiPages } = insideOf<BrowserInside>(browser);
  const { rawKeyboard } = _bidiPages.get(tab)!;
  const setValue = rawKeyboard.sendText.bind(rawKeyboard);
  rawKeyboard.sendText = async (progress, value) => {
    const edit = `(text) => document.execCommand('insertText', false, text)`;
    const world = { context: tab, sandbox: 'difftool-steps' };
    if (!(await callFunction(_browserSession, world, edit, [{ type: 'string', value }])))
      await setValue(progress, value);
  };
}

/** What a script throws starts with its name. */
const THROWN = /^(uncaught exception|[\w$]+)(:|$)/;

/**
 * Playwright words a console message from its values, among which an error has no words. And it takes Firefox's own
 * complaints, as of a damaged image or a blocked request, for errors that a script threw.
 */
export function mendLog(session: BidiSession): void {
  session.prependListener<{ type: string; level: string; text: string | null; args?: object[] }>(
    'log.entryAdded',
    (entry) => {
      if (entry.type === 'console' && entry.text) entry.args = [{ type: 'string', value: entry.text }];
      if (entry.type === 'javascript' && !THROWN.test(entry.text ?? '')) entry.level = 'warn';
    },
  );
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

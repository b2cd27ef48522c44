import type { Browser, CDPSession } from 'playwright-core';
import type { RequestRules } from '../../requests.ts';
import { answerTo, patternsOf, type PausedRequest } from './intercept.ts';

/** A service worker makes its requests apart from its page, so each is held at its start until it has the rules too. */
export class ServiceWorkers {
  readonly #browser: Browser;
  /** By the worker's id. */
  readonly #rules = new Map<string, RequestRules>();
  #watchingScripts: Promise<unknown> | undefined;
  #lastId = 0;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  /** `cdp` is a page's. */
  async follow(cdp: CDPSession, rules: RequestRules): Promise<void> {
    // Playwright gives no session for a worker, so messages to it travel inside the page's.
    const send = (sessionId: string, method: string, params: object = {}): void => {
      const message = JSON.stringify({ id: ++this.#lastId, method, params });
      cdp.send('Target.sendMessageToTarget', { sessionId, message }).catch(() => undefined);
    };
    cdp.on('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
      this.#rules.set(targetInfo.targetId, rules);
      send(sessionId, 'Fetch.enable', { patterns: patternsOf(rules) });
      send(sessionId, 'Runtime.runIfWaitingForDebugger');
    });
    cdp.on('Target.receivedMessageFromTarget', ({ sessionId, message }) => {
      const { method, params } = JSON.parse(message) as { method?: string; params: PausedRequest };
      if (method === 'Fetch.requestPaused') send(sessionId, ...answerTo(params, rules, false));
    });
    const filter = [{ type: 'service_worker' }];
    await Promise.all([
      cdp.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: true, flatten: false, filter }),
      rules.origins.length > 0 && (this.#watchingScripts ??= this.#watchScripts()),
    ]);
  }

  /** The request for a worker's own script is under way before its session can pause it. The browser's can. */
  async #watchScripts(): Promise<unknown> {
    const cdp = await this.#browser.newBrowserCDPSession();
    cdp.on('Fetch.requestPaused', (paused) => {
      const rules = this.#rules.get(paused.frameId);
      const { requestId } = paused;
      const answered = rules
        ? cdp.send(...answerTo(paused, rules, false))
        : cdp.send('Fetch.continueRequest', { requestId });
      answered.catch(() => undefined);
    });
    return cdp.send('Fetch.enable', { patterns: [{ resourceType: 'Other' }] });
  }
}

import { FIREFOX_KEY, type FirefoxControls, type HeldRequest, type Ruling } from '@difftool/injected';
import { pageScript } from '../../page-scripts.ts';
import { type BidiSession, callFunction } from './bidi.ts';

const CHANNEL = 'difftool-requests';

/** Our script in Firefox's own window, which does what WebDriver BiDi has no command for. */
export class Controls {
  /** By the tab's id. */
  readonly judges = new Map<string, (request: HeldRequest) => Ruling>();
  readonly #session: BidiSession;
  readonly #window: { context: string };

  private constructor(session: BidiSession, context: string) {
    this.#session = session;
    this.#window = { context };
  }

  static async install(session: BidiSession): Promise<Controls> {
    const { contexts } = await session.send<{ contexts: { context: string; url: string }[] }>(
      'browsingContext.getTree',
      {
        'moz:scope': 'chrome',
        maxDepth: 0,
      },
    );
    const own = contexts.find(({ url }) => url.endsWith('/browser.xhtml'));
    if (!own) throw new Error('It gives no access to its own window.');
    const controls = new Controls(session, own.context);
    session.on<{ channel: string; data: { value: string } }>('script.message', ({ channel, data }) => {
      if (channel === CHANNEL) controls.#rule(JSON.parse(data.value) as HeldRequest);
    });
    await callFunction(session, controls.#window, pageScript('firefox'), [
      { type: 'channel', value: { channel: CHANNEL } },
    ]);
    return controls;
  }

  call<Name extends keyof FirefoxControls>(
    name: Name,
    ...values: Parameters<FirefoxControls[Name]>
  ): Promise<Awaited<ReturnType<FirefoxControls[Name]>>> {
    const source = `(name, values) => window.${FIREFOX_KEY}[name](...JSON.parse(values))`;
    const texts = [name, JSON.stringify(values)].map((value) => ({ type: 'string', value }));
    return callFunction(this.#session, this.#window, source, texts) as Promise<never>;
  }

  #rule(request: HeldRequest): void {
    const ruling = this.judges.get(request.tab)?.(request) ?? 'refuse';
    // The browser may have gone meanwhile.
    this.call('release', request.id, ruling).catch(() => undefined);
  }
}

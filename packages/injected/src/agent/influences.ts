// Watches for what a page may show that does not come from the answers to its requests.
import { after } from './background-work.ts';
import * as clock from './clock.ts';
import * as dom from './dom.ts';
import { hasSeededBytes } from './random.ts';

export interface Influences {
  /** It used something that another load would not get again, such as unseeded randomness or a socket. */
  isUnrepeatable: boolean;
  readsClock: boolean;
  runsScripts: boolean;
  /** The words of its text that are long enough to hold a file's hash. */
  longWords: string;
}

/** These differ from one answer to the next, so answers are compared without them. */
const PASSING_HEADER = /^(date|age|etag|expires|last-modified|server|x-request-id)$/i;
const LONG_WORD = /[\w-]{8,}/g;

let isUnrepeatable = false;
const notice = (): void => void (isUnrepeatable = true);

export function watchInfluences(): void {
  const { Temporal } = window as { Temporal?: { Now: object } };
  after(Crypto.prototype, ['getRandomValues'], () => hasSeededBytes() || notice());
  after(Crypto.prototype, ['randomUUID'], notice);
  after(window.SubtleCrypto?.prototype, ['generateKey'], notice);
  after(window.ServiceWorkerContainer?.prototype, ['register'], notice);
  after(window.Worklet?.prototype, ['addModule'], notice);
  after(Temporal?.Now, Object.getOwnPropertyNames(Temporal?.Now ?? {}), notice);
  const onHeader = (_result: unknown, _self: unknown, [name]: unknown[]): void => {
    if (PASSING_HEADER.test(String(name))) notice();
  };
  after(Headers.prototype, ['get'], onHeader);
  after(XMLHttpRequest.prototype, ['getResponseHeader'], onHeader);

  const globals = window as unknown as Record<string, (new () => object) | undefined>;
  for (const name of ['WebSocket', 'EventSource', 'WebTransport', 'RTCPeerConnection', 'Worker', 'SharedWorker']) {
    globals[name] &&= new Proxy(globals[name], {
      construct(Source, values, kind) {
        notice();
        return Reflect.construct(Source, values, kind);
      },
    });
  }

  const lastModified = Object.getOwnPropertyDescriptor(Document.prototype, 'lastModified');
  Object.defineProperty(Document.prototype, 'lastModified', {
    get() {
      notice();
      return lastModified?.get?.call(this);
    },
  });
}

function longWords(): string {
  const words = new Set<string>();
  const add = (text: string): void => text.match(LONG_WORD)?.forEach((word) => words.add(word));
  for (const root of dom.roots()) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement, nodeValue } = walker.currentNode;
      if (!/^(script|style|noscript)$/.test(parentElement?.localName ?? '')) add(nodeValue ?? '');
    }
    for (const field of root.querySelectorAll<HTMLInputElement>('input, textarea'))
      add(`${field.value} ${field.placeholder}`);
  }
  return [...words].join(' ');
}

export const influences = (): Influences => ({
  isUnrepeatable,
  readsClock: clock.wasDateRead(),
  runsScripts: dom.all('script:not([type$=json]), [onload], [onerror]').length > 0,
  longWords: longWords(),
});

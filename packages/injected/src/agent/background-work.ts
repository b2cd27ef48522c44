// Watches sockets, event streams, workers, databases and the browser's other slow calls.
import * as clock from './clock.ts';
import { scheduler } from './tasks.ts';

const FIRST_MESSAGE = 1500;
const NEXT_MESSAGE = 200;
const ONE_CALL = 3000;

/** What is awaited, and until when in real time. */
const awaited = new Map<object, number>();
/** The calls that only compute, and so are sure to end, with the real time at which each began. */
const computing = new Map<object, number>();
const openSources = new Set<object>();
let isHeld = false;
let unanswered = 0;
/** Counts `source` as pending for that much real time. */
export const expect = (source: object, milliseconds: number): void =>
  void awaited.set(source, clock.real.now() + milliseconds);
const endOn = (source: EventTarget, events: string[]): void => {
  for (const name of events) source.addEventListener(name, () => awaited.delete(source));
};

/** Calls `watch` after each call of the named methods, where the browser has them. */
export function after<Self, Result>(
  owner: object | undefined,
  names: string[],
  watch: (result: Result, self: Self, values: unknown[]) => void,
): void {
  for (const name of owner ? names : []) {
    const methods = owner as Record<string, () => Result>;
    if (!methods[name]) continue;
    methods[name] = new Proxy(methods[name], {
      apply(method, self: Self, values) {
        const result: Result = Reflect.apply(method, self, values);
        watch(result, self, values);
        return result;
      },
    });
  }
}

const untilEvent = (source: EventTarget): void => {
  expect(source, ONE_CALL);
  endOn(source, ['success', 'complete', 'error', 'abort', 'loadend']);
};
// An app that mocks its data with a service worker starts only once that is active.
after(
  window.ServiceWorkerContainer?.prototype,
  ['register'],
  (call: Promise<unknown>, container: ServiceWorkerContainer) => {
    expect(container, ONE_CALL);
    openSources.add(container);
    const activated = call.then(() => container.ready);
    void activated.then(
      () => expect(container, NEXT_MESSAGE),
      () => awaited.delete(container),
    );
  },
);

type Calls = [owner: object | undefined, names: string[]][];

/** Each may wait for a body that never ends. */
const readingCalls: Calls = [
  [WebAssembly, ['compileStreaming', 'instantiateStreaming']],
  [Response.prototype, ['json', 'text', 'blob', 'arrayBuffer']],
  [HTMLImageElement.prototype, ['decode']],
  [window.CacheStorage?.prototype, ['open', 'match']],
  [window.Cache?.prototype, ['match', 'put']],
];
const computingCalls: Calls = [
  [window, ['createImageBitmap']],
  [WebAssembly, ['compile', 'instantiate']],
  [Blob.prototype, ['text', 'arrayBuffer']],
  [OffscreenCanvas.prototype, ['convertToBlob']],
  [window.SubtleCrypto?.prototype, ['digest', 'importKey', 'generateKey', 'deriveKey', 'decrypt', 'sign', 'verify']],
];
// oxlint-disable-next-line typescript/unbound-method -- it is called with its canvas below
const { toBlob } = HTMLCanvasElement.prototype;

/** Wraps the calls that start such work. */
export function watchBackgroundWork(): void {
  for (const name of ['WebSocket', 'EventSource', 'Worker'] as const) {
    after(window[name].prototype, ['send', 'postMessage'], (_, source: object) => expect(source, FIRST_MESSAGE));
    after(window[name].prototype, ['close', 'terminate'], (_, source: object) => {
      awaited.delete(source);
      openSources.delete(source);
    });
    const watched = new Proxy(window[name], {
      construct(Source, values, kind) {
        const source: EventTarget = Reflect.construct(Source, values, kind);
        expect(source, FIRST_MESSAGE);
        source.addEventListener('message', (event) =>
          isHeld ? event.stopImmediatePropagation() : expect(source, NEXT_MESSAGE),
        );
        endOn(source, ['error', 'close']);
        openSources.add(source);
        source.addEventListener('close', () => openSources.delete(source));
        return source;
      },
    });
    Object.assign(window, { [name]: watched });
  }

  // Where tasks have no priorities, a busy page is known by the messages that it posts to itself, as React does.
  if (!scheduler) after(MessagePort.prototype, ['postMessage'], (_, port: object) => expect(port, NEXT_MESSAGE));

  after(IDBFactory.prototype, ['open'], untilEvent);
  after(IDBDatabase.prototype, ['transaction'], untilEvent);
  after(FileReader.prototype, ['readAsDataURL', 'readAsText', 'readAsArrayBuffer'], (_, reader: FileReader) =>
    untilEvent(reader),
  );

  for (const [owner, names] of readingCalls) {
    after(owner, names, (call: Promise<unknown>) => {
      const end = (): boolean => awaited.delete(call);
      expect(call, ONE_CALL);
      call.then(end, end);
    });
  }

  for (const [owner, names] of computingCalls) {
    after(owner, names, (call: Promise<unknown>) => {
      const end = (): boolean => computing.delete(call);
      computing.set(call, clock.real.now());
      call.then(end, end);
    });
  }

  HTMLCanvasElement.prototype.toBlob = function (callback, ...format) {
    const call = {};
    const done: BlobCallback = (blob) => {
      computing.delete(call);
      callback(blob);
    };
    toBlob.call(this, done, ...format);
    computing.set(call, clock.real.now());
  };

  // A request whose answer may not be stored stays open until its body is read, which some pages never do.
  after(window, ['fetch'], (call: Promise<Response>) => {
    const drain = async (response: Response): Promise<void> => {
      if (!response.headers.get('cache-control')?.includes('no-store')) return;
      await clock.idle();
      if (!response.bodyUsed) await response.clone().body?.pipeTo(new WritableStream());
    };
    call.then(drain).catch(() => undefined);
  });

  after(window, ['fetch'], (call: Promise<Response>) => {
    const end = (): number => unanswered--;
    unanswered++;
    call.then(end, end);
  });
  after(XMLHttpRequest.prototype, ['send'], (_, request: XMLHttpRequest) => {
    if (request.readyState === request.DONE) return;
    unanswered++;
    request.addEventListener('loadend', () => unanswered--, { once: true });
  });

  // A redirect by <meta> keeps the browser's own time.
  addEventListener('load', () => {
    const refresh = document.querySelector<HTMLMetaElement>('meta[http-equiv="refresh" i]');
    const seconds = /^\s*([0-2])(\.\d*)?\s*[;,]\s*\S/.exec(refresh?.content ?? '')?.[1];
    if (refresh && seconds) expect(refresh, Number(seconds) * 1000 + 1000);
  });
}

/** From here on, the page gets no more messages. */
export const hold = (): void => void (isHeld = true);

/** Whether something that is neither a timer nor a plain request may still change the page. */
export function isPending(): boolean {
  for (const [source, until] of awaited) if (until < clock.real.now()) awaited.delete(source);
  return awaited.size + computing.size > 0;
}

/** Whether a call that began by that real time is still computing. */
export const isComputingSince = (time: number): boolean => [...computing.values()].some((began) => began <= time);

/** Whether a script has asked for data, and has not yet been given the answer. */
export const awaitsAnswer = (): boolean => unanswered > 0;

/** Whether a socket, an event stream or a worker is still there to bring something. */
export const hasOpenSource = (): boolean => openSources.size > 0;

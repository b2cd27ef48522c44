// A test may have stopped its page's clock, with its timers and animation frames. These go by the browser's own.

interface Scheduler {
  postTask(task: () => void, options: { delay: number }): unknown;
}

/** A frame of another origin is not drawn while it is off the screen. */
const LONGEST_FRAME = window === window.top ? 2000 : 50;

function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** Resolves once a frame has been drawn, and the page's observers have heard of it. */
export async function frame(): Promise<void> {
  const { scheduler } = window as { scheduler?: Scheduler };
  let observer: ResizeObserver | undefined;
  await new Promise<unknown>((resolve) => {
    (observer = new ResizeObserver(resolve)).observe(document.documentElement);
    if (scheduler?.postTask) scheduler.postTask(() => resolve(null), { delay: LONGEST_FRAME });
    else setTimeout(resolve, LONGEST_FRAME);
  });
  observer?.disconnect();
  await nextTask();
}

/** Takes the place of `scrollTo`, which the page's scripts may have replaced by now. */
export const scrollPage = (options: ScrollToOptions): void =>
  (document.scrollingElement ?? document.documentElement).scrollTo(options);

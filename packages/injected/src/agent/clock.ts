// Gives the page a clock that moves only when it is told to. Timers then fire in the same order and at the same `Date`
// on every load, however slow the machine, and nobody waits for them.
import { postTask, scheduler, whenIdle } from './tasks.ts';
import { Timers } from './timers.ts';

const timers = new Timers();
const read = (): number => timers.read();

// The timeout is for pages that never run out of tasks, and for frames that the browser does not draw.
const orSoon = (wait: (done: () => void) => unknown, atMost: number): Promise<void> =>
  new Promise((resolve) => {
    wait(resolve);
    setTimeout(resolve, atMost);
  });

/** Resolves when the page has no other task to run. */
export const idle = (): Promise<void> => orSoon(whenIdle, 250);

/** Real time, which the page no longer sees. */
export const real = {
  now: performance.now.bind(performance),
  sleep: (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  frame: (): Promise<void> =>
    orSoon((done) => requestAnimationFrame(() => done()), window === window.top ? 5000 : 50).then(idle),
};

/** `start` is in milliseconds since 1970. */
export function installClock(start: number): void {
  replaceTimers();
  replaceDates(start);
}

function replaceTimers(): void {
  const timerFunction =
    (repeats: boolean) =>
    (handler: unknown, delay?: unknown, ...values: unknown[]): number =>
      // oxlint-disable-next-line no-eval -- a timer may be given its code as text
      timers.add(
        () => (typeof handler === 'function' ? handler.apply(window, values) : window.eval(String(handler))),
        delay,
        repeats,
      );
  const cancel = (id: unknown): void => timers.cancel(id);
  // After the first few, frames come at 20 a second: an endless animation costs a third as much, and ends the same.
  const frameLength = (): number => (timers.elapsed < 200 ? 16 : 50);

  Object.assign(window, {
    setTimeout: timerFunction(false),
    setInterval: timerFunction(true),
    requestAnimationFrame: (callback: FrameRequestCallback) =>
      timers.add(() => callback(read()), frameLength() - (timers.elapsed % frameLength())),
    clearTimeout: cancel,
    clearInterval: cancel,
    cancelAnimationFrame: cancel,
  });

  // A page that counts on what its browser lacks has to break as it does for visitors.
  if ('requestIdleCallback' in window) {
    Object.assign(window, {
      requestIdleCallback: (callback: IdleRequestCallback) =>
        timers.add(() => {
          const end = read() + 50;
          callback({ didTimeout: false, timeRemaining: () => Math.max(0, end - read()) });
        }, 1),
      cancelIdleCallback: cancel,
    });
  }
  if (!scheduler) return;
  scheduler.postTask = (task, options) =>
    options?.delay
      ? new Promise<void>((resolve) => timers.add(resolve, options.delay)).then(() =>
          postTask(task, { ...options, delay: 0 }),
        )
      : postTask(task, options);
}

let isDateRead = false;
export const wasDateRead = (): boolean => isDateRead;

function replaceDates(start: number): void {
  const origin = (): number => {
    isDateRead = true;
    return start;
  };
  const now = (): number => origin() + read();
  performance.now = read;
  Object.defineProperty(performance, 'timeOrigin', { get: origin });
  // Frameworks drop an event that seems no later than the moment when its listener was added.
  Object.defineProperty(Event.prototype, 'timeStamp', { get: read });
  for (const name of ['pointerdown', 'keydown', 'beforeinput']) addEventListener(name, () => timers.nudge(), true);
  Date.now = now;
  window.Date = Date.prototype.constructor = new Proxy(Date, {
    construct: (RealDate, values, kind) => Reflect.construct(RealDate, values.length > 0 ? values : [now()], kind),
    apply: (RealDate) => new RealDate(now()).toString(),
  });
  const formats = Intl.DateTimeFormat.prototype;
  const [format, formatToParts] = ['format', 'formatToParts'].map((name) =>
    Object.getOwnPropertyDescriptor(formats, name),
  );
  Object.defineProperty(formats, 'format', {
    get() {
      const formatDate = format?.get?.call(this);
      return (date: unknown = now()) => formatDate(date);
    },
  });
  formats.formatToParts = function (date = now()) {
    return formatToParts?.value.call(this, date);
  };
}

/** Milliseconds of the page's time since its document began. */
export const elapsed = (): number => timers.elapsed;

export const hasTimerBefore = (time: number): boolean => timers.hasDueBefore(time);

export const postponeSlowTimers = (on: boolean): void => timers.postponeSlow(on);

/** Fires the timers that are due before `time`, in order. It stops `span` after the first. */
export async function fireBefore(time: number, span?: number): Promise<void> {
  for (const run of timers.dueBefore(time, span)) {
    try {
      run();
    } catch (error) {
      reportError(error);
    }
    await idle();
  }
}

/** Lets that much time pass. */
export async function advance(milliseconds: number): Promise<void> {
  const end = timers.elapsed + milliseconds;
  await fireBefore(end + 1);
  timers.moveTo(end);
}

/** Jumps to the next timer and a little beyond, unless that is later than `limit`. Says whether it did. */
export async function skipToNextTimer(limit: number, once: boolean): Promise<boolean> {
  const FURTHER = 500;
  const due = timers.nextDue(once);
  if (due > limit) return false;
  timers.postponeSlow(false);
  await advance(Math.max(0, due - timers.elapsed) + FURTHER);
  return true;
}

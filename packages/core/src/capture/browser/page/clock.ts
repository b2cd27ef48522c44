export interface Clock {
  /** Milliseconds of the page's time since its document began. */
  elapsed(): number;
  /** Whether a timer is due before that time. */
  hasTimerBefore(time: number): boolean;
  /** Fires the timers that are due before `time`, in order. Unless `span` is endless, it stops that long after the first. */
  fireBefore(time: number, span?: number): Promise<void>;
  /** Lets that much time pass. */
  advance(milliseconds: number): Promise<void>;
  /** While on, timers of a second or more that are already set keep their distance, so slide shows stay put. */
  postponeSlowTimers(on: boolean): void;
  /** Resolves when the page has no other task to run. */
  idle(): Promise<void>;
  /** Real time, which the page no longer sees. */
  real: { now(): number; sleep(milliseconds: number): Promise<void>; frame(): Promise<void> };
}

/**
 * Gives the page a clock that moves only when it is told to. Timers then fire in the same order and at the same
 * `Date` on every load, however slow the machine, and nobody waits for them.
 */
export function installClock(start: number, loadTime: number): Clock {
  interface Timer {
    due: number;
    delay: number;
    repeats: boolean;
    postponed: boolean;
    run(): void;
  }
  const SLOW_TIMER = 1000;
  const SLIDE_SHOW_INTERVAL = 2000;
  const READS_PER_MILLISECOND = 500;

  const realTimeout = setTimeout.bind(window);
  const realFrame = requestAnimationFrame.bind(window);
  const realNow = performance.now.bind(performance);
  const { scheduler } = window as unknown as {
    scheduler: { postTask(task: () => void, options?: { delay?: number; priority?: string }): unknown };
  };
  const postTask = scheduler.postTask.bind(scheduler);
  const timers = new Map<number, Timer>();
  let lastId = 0;
  let elapsed = 0;
  let reads = 0;
  let drift = 0;

  // A loop that spins until the clock moves has to end, so being read moves it a little.
  const read = (): number => {
    if (++reads % READS_PER_MILLISECOND === 0) drift++;
    return elapsed + drift;
  };

  function moveTo(time: number): void {
    if (time <= elapsed) return;
    for (const timer of timers.values()) if (timer.postponed) timer.due += time - elapsed;
    elapsed = time;
    reads = 0;
  }

  function add(run: () => void, asked: unknown, repeats = false): number {
    const delay = Math.max(repeats ? 4 : 1, Math.trunc(Number(asked)) || 0);
    const firstDelay = repeats && delay >= SLIDE_SHOW_INTERVAL ? Math.max(delay, loadTime) : delay;
    timers.set(++lastId, { due: elapsed + firstDelay, delay, repeats, postponed: false, run });
    return lastId;
  }

  const timerFunction =
    (repeats: boolean) =>
    (handler: unknown, delay?: unknown, ...values: unknown[]): number =>
      // oxlint-disable-next-line no-eval -- a timer may be given its code as text
      add(
        () => (typeof handler === 'function' ? handler.apply(window, values) : window.eval(String(handler))),
        delay,
        repeats,
      );
  const cancel = (id: unknown): void => void timers.delete(Number(id));
  // After the first few, frames come at 20 a second: an endless animation costs a third as much, and ends the same.
  const frameLength = (): number => (elapsed < 200 ? 16 : 50);

  Object.assign(window, {
    setTimeout: timerFunction(false),
    setInterval: timerFunction(true),
    requestAnimationFrame: (callback: FrameRequestCallback) =>
      add(() => callback(read()), frameLength() - (elapsed % frameLength())),
    requestIdleCallback: (callback: IdleRequestCallback) =>
      add(() => {
        const end = read() + 50;
        callback({ didTimeout: false, timeRemaining: () => Math.max(0, end - read()) });
      }, 1),
    clearTimeout: cancel,
    clearInterval: cancel,
    cancelAnimationFrame: cancel,
    cancelIdleCallback: cancel,
  });

  scheduler.postTask = (task, options) =>
    options?.delay
      ? new Promise<void>((resolve) => add(resolve, options.delay)).then(() => postTask(task, { ...options, delay: 0 }))
      : postTask(task, options);

  const now = (): number => start + read();
  performance.now = read;
  Object.defineProperty(performance, 'timeOrigin', { value: start });
  // Frameworks drop an event that seems no later than the moment when its listener was added.
  Object.defineProperty(Event.prototype, 'timeStamp', { get: read });
  for (const name of ['pointerdown', 'keydown', 'beforeinput']) addEventListener(name, () => drift++, true);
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

  function firstBefore(time: number): [number, Timer] | undefined {
    let first: [number, Timer] | undefined;
    for (const entry of timers) if (!entry[1].postponed && entry[1].due < (first?.[1].due ?? time)) first = entry;
    return first;
  }

  // The timeout is for pages that never run out of tasks, and for frames that the browser does not draw.
  const orSoon = (wait: (done: () => void) => unknown, atMost: number): Promise<void> =>
    new Promise((resolve) => {
      wait(resolve);
      realTimeout(resolve, atMost);
    });
  const idle = (): Promise<void> => orSoon((done) => postTask(done, { priority: 'background' }), 250);

  async function fireBefore(time: number, span = Infinity): Promise<void> {
    const end = Math.min(time, (firstBefore(time)?.[1].due ?? 0) + span);
    for (let next = firstBefore(end); next; next = firstBefore(end)) {
      const [id, timer] = next;
      moveTo(timer.due);
      if (timer.repeats) timer.due = elapsed + timer.delay;
      else timers.delete(id);
      try {
        timer.run();
      } catch (error) {
        reportError(error);
      }
      await idle();
    }
  }

  return {
    elapsed: () => elapsed,
    hasTimerBefore: (time) => firstBefore(time) !== undefined,
    fireBefore,
    async advance(milliseconds) {
      const end = elapsed + milliseconds;
      await fireBefore(end + 1);
      moveTo(end);
    },
    postponeSlowTimers(on) {
      for (const timer of timers.values()) timer.postponed = on && timer.delay >= SLOW_TIMER;
    },
    idle,
    real: {
      now: realNow,
      sleep: (milliseconds) => new Promise((resolve) => realTimeout(resolve, milliseconds)),
      frame: () => orSoon((done) => realFrame(() => done()), window === top ? 5000 : 50).then(idle),
    },
  };
}

// The page's timers, in the page's own time. It touches no global, so it is tested without a browser.

/** How much of its own time a page gets after it has loaded. Slide shows commonly move on at three seconds. */
export const LOAD_TIME = 3000;

const SLOW_TIMER = 1000;
const SLIDE_SHOW_INTERVAL = 2000;
const READS_PER_MILLISECOND = 500;

interface Timer {
  id: number;
  due: number;
  delay: number;
  repeats: boolean;
  postponed: boolean;
  run: () => void;
}

export class Timers {
  /** Milliseconds of the page's time since its document began. */
  elapsed = 0;
  readonly #timers = new Map<number, Timer>();
  #lastId = 0;
  #reads = 0;
  #drift = 0;

  /** The time that the page sees. A loop that spins until it moves has to end, so being read moves it a little. */
  read(): number {
    if (++this.#reads % READS_PER_MILLISECOND === 0) this.nudge();
    return this.elapsed + this.#drift;
  }

  /** Moves what `read` gives by a millisecond, and no timer. */
  nudge(): void {
    this.#drift++;
  }

  add(run: () => void, asked: unknown, repeats = false): number {
    const delay = Math.max(repeats ? 4 : 1, Math.trunc(Number(asked)) || 0);
    const firstDelay = repeats && delay >= SLIDE_SHOW_INTERVAL ? Math.max(delay, LOAD_TIME) : delay;
    const id = ++this.#lastId;
    this.#timers.set(id, { id, due: this.elapsed + firstDelay, delay, repeats, postponed: false, run });
    return id;
  }

  cancel(id: unknown): void {
    this.#timers.delete(Number(id));
  }

  moveTo(time: number): void {
    if (time <= this.elapsed) return;
    for (const timer of this.#timers.values()) if (timer.postponed) timer.due += time - this.elapsed;
    this.elapsed = time;
    this.#reads = 0;
  }

  /** While on, timers of a second or more that are already set keep their distance, so slide shows stay put. */
  postponeSlow(on: boolean): void {
    for (const timer of this.#timers.values()) timer.postponed = on && timer.delay >= SLOW_TIMER;
  }

  /** When the next timer is due, postponed or not. With `once`, of the slow ones that do not repeat. */
  nextDue(once: boolean): number {
    const waiting = [...this.#timers.values()].filter(
      (timer) => !once || (!timer.repeats && timer.delay >= SLOW_TIMER),
    );
    return waiting.reduce((first, timer) => Math.min(first, timer.due), Infinity);
  }

  hasDueBefore(time: number): boolean {
    return this.#firstBefore(time) !== undefined;
  }

  /** The callbacks that are due before `time`, each at its own time. It stops `span` after the first. */
  *dueBefore(time: number, span = Infinity): Generator<() => void> {
    const end = Math.min(time, (this.#firstBefore(time)?.due ?? 0) + span);
    for (let timer = this.#firstBefore(end); timer; timer = this.#firstBefore(end)) {
      this.moveTo(timer.due);
      if (timer.repeats) timer.due = this.elapsed + timer.delay;
      else this.#timers.delete(timer.id);
      yield timer.run;
    }
  }

  #firstBefore(time: number): Timer | undefined {
    let first: Timer | undefined;
    for (const timer of this.#timers.values()) if (!timer.postponed && timer.due < (first?.due ?? time)) first = timer;
    return first;
  }
}

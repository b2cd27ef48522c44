// Spares the loads that cannot show anything new. When in doubt, a page is loaded.
import { isAddress } from '../capture/browser/engines/chromium/launch.ts';
import { requestRulesFor } from '../capture/browser/requests.ts';
import type { Provider, ShotRequest } from '../capture/provider.ts';
import type { Conditions } from '../model/manifest.ts';
import type { PageRequest } from '../model/page-inputs.ts';
import type { LiveSide } from '../model/side.ts';
import type { SideName } from '../model/summary.ts';
import type { Variant } from '../model/variant.ts';
import type { Options } from '../options/schema.ts';
import { cacheKeyOf, ShotCache } from '../store/shot-cache.ts';
import { messageOf } from '../util/errors.ts';
import { isOpenToAll, pageKeyOf } from './page-key.ts';
import { RememberedComparer } from './remembered-comparer.ts';
import { movedRequest } from './same-answers.ts';
import { type Loaded, type Match, SideLoads } from './side-loads.ts';
import { SideServer } from './side-server.ts';
import { systemFontsDigest } from './system-fonts.ts';

export interface ReuseSetup {
  sides: LiveSide[];
  /** Where shots are kept. Null for nowhere. */
  folder: string | null;
  provider: Provider;
  conditions: Conditions;
  environmentOf(variant: Variant): Promise<Record<string, string>>;
  onNotice(message: string): void;
  signal: AbortSignal;
}

export type Capture = Provider['capture'];

/** A browser that runs elsewhere may not reach the servers that this process does. */
export const mayReuse = ({ noCache, browser }: Options, { provider }: Conditions): boolean =>
  !noCache && provider === 'browser' && !isAddress(browser);

export class Reuse {
  readonly #options: Options;
  readonly #setup: ReuseSetup;
  readonly #now: number;
  readonly #cache: ShotCache | null;
  readonly #sides: Partial<Record<SideName, { side: LiveSide; loads: SideLoads }>> = {};
  /** Slow to make, and needed only for pages that read the date. */
  #days: Intl.DateTimeFormat | undefined;

  constructor(given: Options, setup: ReuseSetup) {
    const { sides, folder, provider, conditions, signal } = setup;
    const options = (this.#options = { ...given, timezone: conditions.timezone });
    this.#setup = setup;
    this.#now = Date.parse(conditions.now);
    const targets = Object.fromEntries(sides.map(({ name, target }) => [name, target]));
    let hasFailed = false;
    const onFailure = (error: unknown): void => {
      if (!hasFailed)
        setup.onNotice(`Shots are not remembered. ${messageOf(error)} Choose another place with --cache-dir.`);
      hasFailed = true;
    };
    const cache = (this.#cache = folder === null ? null : new ShotCache(folder, onFailure));
    const fonts = cache && systemFontsDigest(options.env);
    const environmentOf = async (variant: Variant): Promise<string> =>
      cacheKeyOf(JSON.stringify([await setup.environmentOf(variant), await fonts]));
    for (const side of sides) {
      const rules = requestRulesFor(side.name, options, targets);
      const server = new SideServer({
        url: side.target.url,
        rules,
        cwd: options.cwd,
        timeout: options.timeout,
        signal,
      });
      const mayKeep = isOpenToAll(options, side.name);
      const loads = new SideLoads({
        label: side.label,
        server,
        provider,
        cache,
        mayKeep,
        now: this.#now,
        environmentOf,
      });
      this.#sides[side.name] = { side, loads };
    }
  }

  /** Whether a load of this page is remembered, and its side still answers as it did. It needs no browser. */
  async seemsRemembered(request: ShotRequest): Promise<boolean> {
    return (await this.#matches(request, this.#onThisDay)).length > 0;
  }

  /**
   * The clock that base's remembered load had, if it read the date. Head is given the same, as it would be against saved
   * shots. The run's own is a moment of the same day that nobody chose.
   */
  async rememberedClock(base: ShotRequest): Promise<number | undefined> {
    const [match] = this.#options.now === undefined ? await this.#matches(base, this.#onThisDay) : [];
    return match?.entry.record.now ?? undefined;
  }

  /** Loads a page, so that it can be remembered. */
  readonly load: Capture = async (request) => (await this.#load(request)).shot;

  /** Gives a remembered shot, or loads the page. Head is asked for after base, and takes base's shot if it gives the same answers. */
  forPair(): Capture {
    let base: { key: string | null; loaded: Promise<Loaded>; asked: Promise<PageRequest | undefined> } | undefined;
    return async (request) => {
      const key = this.#keyOf(request);
      const { loads } = this.#sides[request.side]!;
      const matches = await this.#matches(request, (now) => now === (request.now ?? this.#now));
      const remembered = key && (await loads.recall(request, key, matches));
      if (remembered) return remembered;
      if (request.side === 'base') {
        const { promise: asked, resolve: onAsked } = Promise.withResolvers<PageRequest | undefined>();
        const onAnswered = (first?: PageRequest): void => {
          onAsked(first);
          request.onAnswered?.();
        };
        base = { key, asked, loaded: this.#load({ ...request, onAnswered }).finally(() => onAsked(undefined)) };
        return (await base.loaded).shot;
      }
      const lender =
        key && base?.key === key && (await this.#beginAlike(await base.asked)) && (await base.loaded.catch(() => null));
      return (lender && (await loads.borrow(request, lender))) || this.load(request);
    };
  }

  /** Null where nothing is kept on disk. */
  comparerForPair(compare: RememberedComparer['compare']): RememberedComparer | null {
    return this.#cache && new RememberedComparer(this.#cache, compare);
  }

  close(): Promise<void> | undefined {
    return this.#cache?.close();
  }

  readonly #onThisDay = (now: number): boolean =>
    now === this.#now || (now < this.#now && this.#dayOf(now) === this.#dayOf(this.#now));

  #dayOf(time: number): string {
    return (this.#days ??= new Intl.DateTimeFormat('en', { timeZone: this.#options.timezone })).format(time);
  }

  #keyOf(request: ShotRequest): string | null {
    return pageKeyOf(request, this.#sides[request.side]!.side.target, this.#options);
  }

  async #matches(request: ShotRequest, isInTime: (now: number) => boolean): Promise<Match[]> {
    const key = this.#keyOf(request);
    return key ? this.#sides[request.side]!.loads.matches(request, key, isInTime) : [];
  }

  async #load(request: ShotRequest): Promise<Loaded> {
    const key = this.#keyOf(request);
    if (key) return this.#sides[request.side]!.loads.load(request, key);
    return { shot: await this.#setup.provider.capture(request), answers: Promise.resolve(null) };
  }

  /** Where the documents differ, head need not wait for the rest of base's load. */
  async #beginAlike(first: PageRequest | undefined): Promise<boolean> {
    if (!first) return false;
    const [base, head] = [this.#sides.base!.loads.server, this.#sides.head!.loads.server];
    const onBase = await base.ask(first, []);
    const onHead =
      onBase && (await head.askIfStill(movedRequest(first, base.url.origin, head.url.origin), [], onBase.digest));
    return !!onBase && onBase.digest === onHead?.digest;
  }
}

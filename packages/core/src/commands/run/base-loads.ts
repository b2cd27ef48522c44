import { haveSameMarkup } from '../../compare/same-markup.ts';
import { mergeUnstable, unstableOnBase } from '../../explain/noise/merge.ts';
import type { Pair } from '../../model/pair.ts';
import { areSameShot } from '../../model/shot.ts';
import { haveSameErrors, type SideResult, type SideResults } from '../../model/side-result.ts';
import type { UnstableElement } from '../../model/unstable.ts';
import { loadAgain, unstableBetween } from '../shots/reload.ts';
import type { PairContext } from './context.ts';

/** The loads of one pair's base after the first, and the noise that they show. */
export class BaseLoads {
  /** Those that do not look like the first. */
  readonly others: SideResult[] = [];
  /** With the first. */
  count = 1;
  readonly #pair: Pair;
  readonly #first: SideResults;
  readonly #context: PairContext;
  /** One call more on a side shifts all later numbers, so that what they decide differs by chance. */
  readonly #differInRandomness: boolean;
  #unstable: UnstableElement[] | undefined;

  constructor(pair: Pair, first: SideResults, context: PairContext) {
    this.#pair = pair;
    this.#first = first;
    this.#context = context;
    const [onBase, onHead] = [first.base.visit?.randomCalls, first.head.visit?.randomCalls];
    this.#differInRandomness = onBase !== undefined && onHead !== undefined && onBase !== onHead;
  }

  /** The first call loads base a second time. */
  async unstable(): Promise<UnstableElement[]> {
    if (this.#context.options.noAutoIgnore) return [];
    if (!this.#unstable) await this.#checkAgainstEachOther();
    if (!this.#unstable && this.#context.sides.base.kind === 'live') await this.loadOneMore();
    return (this.#unstable ??= await this.#ofSavedShot());
  }

  /** Where the scripts of both sides built the same page, each load has shown the other to be steady. */
  async #checkAgainstEachOther(): Promise<void> {
    const { base, head } = this.#first;
    const shots = [base.shot!, head.shot!];
    if (this.#differInRandomness || !haveSameErrors(base, head) || !shots.some(({ history }) => history)) return;
    const [onBase = [], onHead = []] = await Promise.all(
      shots.map(async (shot) => [
        await shot.snapshot(),
        ...(shot.scrolled ? [(await shot.scrolled.read())?.snapshot] : []),
      ]),
    );
    const agree =
      onBase.length === onHead.length &&
      onBase.every((snapshot, at) => snapshot && onHead[at] && haveSameMarkup(snapshot, onHead[at]));
    if (agree) for (const { history } of shots) history?.noteOtherLoad(true);
  }

  /** Gives the load, if it shows something that no earlier one did. */
  async loadOneMore(): Promise<SideResult | null> {
    const { sides, provider, comparer } = this.#context;
    if (sides.base.kind !== 'live') return null;
    const seed = this.#differInRandomness ? this.count : 0;
    const load = await loadAgain(sides.base, this.#pair, this.#first.base, provider!, { seed });
    this.count++;
    this.#unstable ??= [];
    if (!load || [this.#first.base, ...this.others].some(({ shot }) => areSameShot(shot!, load.shot!))) return null;
    this.others.push(load);
    this.#unstable = mergeUnstable([
      ...this.#unstable,
      ...(await unstableBetween(this.#first.base, load, this.#pair, comparer)),
    ]);
    return load;
  }

  /** A saved shot cannot be taken with another seed, so head is. */
  async #ofSavedShot(): Promise<UnstableElement[]> {
    const { sides, provider, comparer } = this.#context;
    const { base, head } = this.#first;
    const saved = this.#pair.stored.base?.entry?.unstable ?? [];
    if (!this.#differInRandomness || sides.head.kind !== 'live') return saved;
    const reseeded = await loadAgain(sides.head, this.#pair, head, provider!, { seed: 1 });
    const onHead = await unstableBetween(head, reseeded, this.#pair, comparer);
    const [baseSnapshot, headSnapshot] = await Promise.all([base.shot?.snapshot(), head.shot?.snapshot()]);
    return baseSnapshot && headSnapshot
      ? mergeUnstable([...saved, ...unstableOnBase(onHead, baseSnapshot, headSnapshot)])
      : saved;
  }
}

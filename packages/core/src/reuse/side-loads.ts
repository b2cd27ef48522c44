// One side's loads: those that are made, and those that are spared.
import { constants } from 'node:zlib';
import type { Provider, ShotRequest } from '../capture/provider.ts';
import type { Answers, LoadRecord } from '../model/load-record.ts';
import type { LoadHistory, PageInputs } from '../model/page-inputs.ts';
import type { Shot } from '../model/shot.ts';
import type { Variant } from '../model/variant.ts';
import type { CacheEntry, ShotCache } from '../store/shot-cache.ts';
import { packSnapshot, type SnapshotFile, unpackSnapshot } from '../store/shots/snapshot-file.ts';
import { sentNoToken } from './page-key.ts';
import {
  answersMissedBy,
  compareAnswers,
  confirmAnswers,
  type Likeness,
  moved,
  unseenAnswersTo,
} from './same-answers.ts';
import type { SideServer } from './side-server.ts';

export interface SideLoadsSetup {
  label: string;
  server: SideServer;
  provider: Provider;
  /** Null when nothing is read from disk. */
  cache: ShotCache | null;
  /** Whether this side's loads may go to disk. */
  mayKeep: boolean;
  /** Where the run's clock starts. */
  now: number;
  /** A digest of the browser and the fonts. */
  environmentOf(variant: Variant): Promise<string>;
}

/** A shot that was taken in this run. `answers` is null when they could not be confirmed. */
export interface Loaded {
  shot: Shot;
  answers: Promise<Answers | null>;
}

export interface Match {
  entry: CacheEntry;
  likeness: Likeness;
}

/** Null for a shot that was released before anybody asked for its snapshot. */
async function snapshotFileOf(shot: Shot): Promise<SnapshotFile | null> {
  const snapshot = await shot.snapshot();
  return snapshot && { snapshot, scrolled: (await shot.scrolled?.read()) ?? null };
}

/** An error may come from a race among scripts, so such a load counts only once another has ended the same way. */
const threw = ({ page }: Shot): boolean => page?.mishaps !== undefined;

export class SideLoads {
  readonly server: SideServer;
  readonly #setup: SideLoadsSetup;
  readonly #likenesses = new Map<string, Promise<Likeness>>();

  constructor(setup: SideLoadsSetup) {
    this.server = setup.server;
    this.#setup = setup;
  }

  /** Loads the page, and records what it takes in. */
  async load(request: ShotRequest, key: string): Promise<Loaded> {
    const { provider, cache, mayKeep, label, now } = this.#setup;
    const taken = await provider.capture({ ...request, recordsInputs: true });
    const { inputs } = taken;
    if (!inputs) return { shot: taken, answers: Promise.resolve(null) };
    const { mocks = [] } = request;
    const replays = request.side === 'head' ? await answersMissedBy(inputs, this.server, mocks, true) : [];
    if (replays.length > 0) {
      taken.release();
      return { shot: await provider.capture({ ...request, replays }), answers: Promise.resolve(null) };
    }
    const answers = confirmAnswers(inputs, this.server, mocks);
    // With its snapshot, a remembered base can be compared with whatever head comes.
    if (cache && mayKeep && request.side === 'base') void taken.snapshot();

    const keep = async (isSteady: boolean | undefined): Promise<void> => {
      const confirmed = await answers;
      if (!cache || !mayKeep || !confirmed || !(isSteady ?? !threw(taken)) || !sentNoToken(confirmed)) return;
      const record: LoadRecord = {
        answers: confirmed,
        side: label,
        environment: await this.#setup.environmentOf(request.variant),
        now: inputs.readsClock ? (request.now ?? now) : null,
        fewWords: inputs.fewWords,
        isSteady: isSteady ?? false,
        page: taken.page!,
        covered: taken.covered,
        notes: taken.notes,
        code: [...(taken.code ?? [])],
        scrolledHash: taken.scrolled?.hash,
      };
      const file = await snapshotFileOf(taken);
      await cache.put(key, record, taken.png, file && (await packSnapshot(file, { level: constants.Z_BEST_SPEED })));
    };
    const history: LoadHistory = {
      ...this.#historyOf(request, answers, inputs.runsScripts ? undefined : true, keep),
      missedAnswers: () => answersMissedBy(inputs, this.server, mocks),
    };
    return { shot: { ...taken, history }, answers };
  }

  /** The remembered loads that this side still gives the same answers to. It needs no browser. */
  async matches(request: ShotRequest, key: string, isInTime: (now: number) => boolean): Promise<Match[]> {
    const entries = (await this.#setup.cache?.entriesFor(key)) ?? [];
    const checked = entries
      .filter(({ record }) => record.now === null || isInTime(record.now))
      .map(async (entry) => ({
        entry,
        likeness: await this.#likenessTo(entry, request),
      }));
    const worthOf = (match: Match): number =>
      (this.#isOwn(match) ? 4 : 0) + (match.entry.snapshot ? 2 : 0) + (match.entry.record.isSteady ? 1 : 0);
    return (await Promise.all(checked))
      .filter(({ likeness }) => likeness !== 'different')
      .toSorted((a, b) => worthOf(b) - worthOf(a));
  }

  /** The shot of the first match that this machine would take again. */
  async recall(request: ShotRequest, key: string, matches: Match[]): Promise<Shot | null> {
    for (const match of matches) {
      const { record, png: file } = match.entry;
      if (record.environment !== (await this.#setup.environmentOf(request.variant))) continue;
      const png = (await this.#isFound(request, record)) && this.#setup.cache!.read(file);
      if (png) return this.#rememberedShot(request, key, match, png);
    }
    return null;
  }

  /** The other side's shot as this side's, if this side gives the same answers. */
  async borrow(request: ShotRequest, { shot, answers }: Loaded): Promise<Shot | null> {
    const confirmed = !threw(shot) && (await answers);
    if (!confirmed || (await compareAnswers(confirmed, this.server, request.mocks ?? [])) === 'different') return null;
    if (!(await this.#isFound(request, shot.inputs!))) return null;
    const history: LoadHistory = {
      ...this.#historyOf(request, answers, undefined),
      isReused: true,
      isStandIn: async () => true,
    };
    return {
      ...shot,
      ...this.#movedHere({ ...shot, page: shot.page! }, confirmed.origin),
      history,
      release: () => undefined,
    };
  }

  #likenessTo({ name, record }: CacheEntry, { mocks = [] }: ShotRequest): Promise<Likeness> {
    const likeness = this.#likenesses.get(name) ?? compareAnswers(record.answers, this.server, mocks);
    this.#likenesses.set(name, likeness);
    return likeness;
  }

  /** A page of few words may be this side's not-found page, although it was not the other's. */
  async #isFound(request: ShotRequest, { fewWords }: Pick<PageInputs, 'fewWords'>): Promise<boolean> {
    return fewWords === null || fewWords !== (await this.#setup.provider.notFoundWords?.(request));
  }

  /** Whether it is this side's own load, with its files under their own names. */
  #isOwn({ entry, likeness }: Match): boolean {
    return likeness === 'same' && entry.record.side === this.#setup.label;
  }

  #movedHere(
    { page, notes, code = [] }: Pick<LoadRecord, 'page' | 'notes'> & { code?: Iterable<string> },
    from: string,
  ): Pick<Shot, 'page' | 'notes' | 'code'> {
    const to = this.server.url.origin;
    return {
      page: { ...page, finalUrl: moved(page.finalUrl, from, to) },
      notes: notes.map((note) => note.replaceAll(from, to)),
      code: new Set(Array.from(code, (address) => moved(address, from, to))),
    };
  }

  #rememberedShot(request: ShotRequest, key: string, match: Match, png: Uint8Array): Shot {
    const cache = this.#setup.cache!;
    const { record, name, snapshot: snapshotName } = match.entry;
    const { answers } = record;
    const readPacked = (): Uint8Array | null => (snapshotName && cache.read(snapshotName)) || null;
    let file: Promise<SnapshotFile | null> | undefined;
    const read = (): Promise<SnapshotFile | null> =>
      (file ??= Promise.resolve(readPacked()).then((packed) => packed && unpackSnapshot(packed, true)));

    const isStandIn = async (): Promise<boolean> => {
      const snapshot = this.#isOwn(match) && (await read())?.snapshot;
      // A built site has another port in each run, and a page may print it.
      const { hostname } = new URL(answers.origin);
      const hasMoved = answers.origin !== this.server.url.origin;
      return !snapshot || (hasMoved && snapshot.nodes.some(({ text }) => text?.includes(hostname)));
    };
    const keep = async (isSteady: boolean | undefined): Promise<void> => {
      if (isSteady === undefined || isSteady === record.isSteady) {
        if (snapshotName) cache.markUsed(snapshotName);
        if (isSteady !== false) return cache.markUsed(name);
      }
      if (isSteady) await cache.put(key, { ...record, isSteady }, png, readPacked());
      await cache.remove(name);
    };
    const history = this.#historyOf(request, Promise.resolve(answers), record.isSteady || undefined, keep);
    return {
      png,
      ...this.#movedHere(record, answers.origin),
      covered: record.covered,
      snapshot: async () => (await read())?.snapshot ?? null,
      ...(record.scrolledHash && {
        scrolled: { hash: record.scrolledHash, read: async () => (await read())?.scrolled ?? null },
      }),
      release: () => undefined,
      history: { ...history, isReused: true, isStandIn },
    };
  }

  /** `isSteady` is undefined until another load has told. */
  #historyOf(
    { mocks = [] }: ShotRequest,
    answers: Promise<Answers | null>,
    isSteady: boolean | undefined,
    keep?: (isSteady: boolean | undefined) => Promise<void>,
  ): LoadHistory {
    return {
      isReused: false,
      isStandIn: async () => false,
      // The server is asked anew, since its clock may have moved on, or it may pick among variants.
      isSteady: async () => {
        const confirmed = isSteady && (await answers);
        return !!confirmed && (await compareAnswers(confirmed, this.server, mocks, true)) === 'same';
      },
      missedAnswers: async () => unseenAnswersTo(await answers, this.server),
      noteOtherLoad: (isSame) => void (isSteady = isSame && isSteady !== false),
      keep: async () => keep?.(isSteady),
    };
  }
}

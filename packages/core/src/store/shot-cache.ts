// Loads that are remembered between runs. Each file is named by its content, so damage is found when it is read,
// and runs that write at once cannot harm each other. Whatever goes wrong here only costs a load.
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, utimesSync } from 'node:fs';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { loadRecordSchema } from '../model/load-record.ts';
import { orUndefined } from '../util/errors.ts';
import { sha256 } from '../util/files/hash.ts';
import { partialPathOf, writeWhole } from '../util/files/write.ts';

const MAX_BYTES = 500 * 2 ** 20;
/** Enough for base, and the heads of a few branches. */
const MOST_PER_PAGE = 6;
const HASH_LENGTH = 32;
/** A record, or the result of a comparison, starts with its key. A killed run leaves partial files. */
const OUR_FILE = /^\.?(?:([\da-f]{32})-)?([\da-f]{32})\.(?:json|png|gz|bin)(?:\.partial)?$/;

const fileName = z.string().regex(OUR_FILE);
const entrySchema = z.object({ record: loadRecordSchema, png: fileName, snapshot: fileName.nullable() });

export type CacheEntry = z.infer<typeof entrySchema> & { name: string };

const keysOfBytes = new WeakMap<Uint8Array, string>();

export function cacheKeyOf(content: string | Uint8Array): string {
  if (typeof content === 'string') return sha256(content).slice(0, HASH_LENGTH);
  const key = keysOfBytes.get(content) ?? sha256(content).slice(0, HASH_LENGTH);
  keysOfBytes.set(content, key);
  return key;
}

const keyIn = (name: string): string | undefined => OUR_FILE.exec(name)?.[1];
const ignore = (): undefined => undefined;

export class ShotCache {
  readonly #folder: string;
  readonly #maxBytes: number;
  readonly #onFailure: (error: unknown) => void;
  /** The records that were there when the run began, by key. */
  readonly #listed: Promise<Map<string | undefined, string[]>>;
  readonly #entries = new Map<string, z.infer<typeof entrySchema> | undefined>();
  #last: { name: string; bytes: Buffer | undefined } | undefined;
  #hasGrown = false;

  constructor(folder: string, onFailure: (error: unknown) => void, maxBytes = MAX_BYTES) {
    this.#folder = folder;
    this.#maxBytes = maxBytes;
    this.#onFailure = onFailure;
    this.#listed = this.#names().then((names) => Map.groupBy(names, keyIn));
  }

  async entriesFor(key: string): Promise<CacheEntry[]> {
    return ((await this.#listed).get(key) ?? []).flatMap((name) => {
      if (!this.#entries.has(name))
        this.#entries.set(
          name,
          orUndefined(() => entrySchema.parse(JSON.parse(String(this.#readWhole(name))))),
        );
      const entry = this.#entries.get(name);
      return entry ? { ...entry, name } : [];
    });
  }

  /** What `putResult` was given for this key in an earlier run. */
  async resultFor(key: string): Promise<Buffer | undefined> {
    const [name] = (await this.#listed).get(key) ?? [];
    return name === undefined ? undefined : this.read(name);
  }

  /** Undefined for a file that is gone or damaged. */
  read(name: string): Buffer | undefined {
    // The two sides of a pair mostly ask for the same shot.
    if (this.#last?.name !== name) {
      this.#last = { name, bytes: this.#readWhole(name) };
      this.markUsed(name);
    }
    return this.#last.bytes;
  }

  hasShot(png: Uint8Array): boolean {
    return existsSync(this.#pathOf(`${cacheKeyOf(png)}.png`));
  }

  markUsed(name: string): void {
    orUndefined(() => utimesSync(this.#pathOf(name), new Date(), new Date()));
  }

  /** The record goes last, so that a kill leaves none without its files. */
  async put(key: string, record: CacheEntry['record'], png: Uint8Array, snapshot: Uint8Array | null): Promise<void> {
    try {
      const files = { png: await this.#write(png, 'png'), snapshot: snapshot && (await this.#write(snapshot, 'gz')) };
      await this.#write(JSON.stringify({ record, ...files }), 'json', `${key}-`);
    } catch (error) {
      this.#onFailure(error);
    }
  }

  async putResult(key: string, result: Uint8Array): Promise<void> {
    await this.#write(result, 'bin', `${key}-`).catch(this.#onFailure);
  }

  remove(name: string): Promise<void> {
    return rm(this.#pathOf(name), { force: true }).catch(ignore);
  }

  /** Removes what was used longest ago, until the rest fits the limits. */
  async close(): Promise<void> {
    if (!this.#hasGrown) return;
    const files = await Promise.all(
      (await this.#names()).map(async (name) => ({ name, stats: await stat(this.#pathOf(name)).catch(ignore) })),
    );
    const counts = new Map<string | undefined, number>();
    let room = this.#maxBytes;
    for (const { name, stats } of files.toSorted((a, b) => (b.stats?.mtimeMs ?? 0) - (a.stats?.mtimeMs ?? 0))) {
      const key = keyIn(name);
      const count = key ? (counts.get(key) ?? 0) + 1 : 0;
      counts.set(key, count);
      room -= stats?.size ?? 0;
      if (room < 0 || count > MOST_PER_PAGE) await this.remove(name);
    }
  }

  #readWhole(name: string): Buffer | undefined {
    const bytes = orUndefined(() => readFileSync(this.#pathOf(name)));
    return bytes && cacheKeyOf(bytes) === OUR_FILE.exec(name)?.[2] ? bytes : undefined;
  }

  async #write(content: string | Uint8Array, extension: string, prefix = ''): Promise<string> {
    const name = `${prefix}${cacheKeyOf(content)}.${extension}`;
    this.#hasGrown = true;
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    // The other side, or another run, may be writing the same bytes.
    const partial = partialPathOf(this.#pathOf(`${randomBytes(HASH_LENGTH / 2).toString('hex')}.${extension}`));
    await writeWhole(this.#pathOf(name), content, partial);
    return name;
  }

  /** The folder may be the user's own choice, so no other file is touched. */
  async #names(): Promise<string[]> {
    return (await readdir(this.#folder).catch(() => [])).filter((name) => OUR_FILE.test(name));
  }

  #pathOf(name: string): string {
    return path.join(this.#folder, name);
  }
}

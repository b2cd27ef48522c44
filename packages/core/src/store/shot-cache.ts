// Loads that are remembered between runs. Each file is named by its content, so damage is found when it is read,
// and runs that write at once cannot harm each other. Whatever goes wrong here only costs a load.
import { mkdir, readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { loadRecordSchema } from '../model/load-record.ts';
import { sha256 } from '../util/files/hash.ts';
import { writeWhole } from '../util/files/write.ts';
import { groupBy } from '../util/group-by.ts';

const MAX_BYTES = 500 * 2 ** 20;
/** Enough for base, and the heads of a few branches. */
const MOST_PER_PAGE = 6;
const HASH_LENGTH = 32;
/** A record starts with its page's key. A killed run leaves partial files. */
const OUR_FILE = /^\.?(?:([\da-f]{32})-)?([\da-f]{32})\.(?:json|png|gz)(?:\.partial)?$/;

const fileName = z.string().regex(OUR_FILE);
const entrySchema = z.object({ record: loadRecordSchema, png: fileName, snapshot: fileName.nullable() });

export type CacheEntry = z.infer<typeof entrySchema> & { name: string };

export const cacheKeyOf = (content: string | Uint8Array): string => sha256(content).slice(0, HASH_LENGTH);

const keyIn = (name: string): string | undefined => OUR_FILE.exec(name)?.[1];
const ignore = (): undefined => undefined;

export class ShotCache {
  readonly #folder: string;
  readonly #maxBytes: number;
  readonly #onFailure: (error: unknown) => void;
  /** The records that were there when the run began, by key. */
  readonly #listed: Promise<Map<string | undefined, string[]>>;
  #hasGrown = false;

  constructor(folder: string, onFailure: (error: unknown) => void, maxBytes = MAX_BYTES) {
    this.#folder = folder;
    this.#maxBytes = maxBytes;
    this.#onFailure = onFailure;
    this.#listed = this.#names().then((names) => groupBy(names, (name) => [keyIn(name)]));
  }

  async entriesFor(key: string): Promise<CacheEntry[]> {
    const read = async (name: string): Promise<CacheEntry[]> => {
      const bytes = await this.read(name, false);
      const entry = bytes && entrySchema.safeParse(JSON.parse(bytes.toString())).data;
      return entry ? [{ ...entry, name }] : [];
    };
    const names = (await this.#listed).get(key) ?? [];
    return (await Promise.all(names.map((name) => read(name).catch(() => [])))).flat();
  }

  /** Undefined for a file that is gone or damaged. */
  async read(name: string, isUsed = true): Promise<Buffer | undefined> {
    const bytes = await readFile(this.#pathOf(name)).catch(ignore);
    if (!bytes || cacheKeyOf(bytes) !== OUR_FILE.exec(name)?.[2]) return undefined;
    if (isUsed) await this.markUsed(name);
    return bytes;
  }

  markUsed(name: string): Promise<void> {
    return utimes(this.#pathOf(name), new Date(), new Date()).catch(ignore);
  }

  /** The record goes last, so that a kill leaves none without its files. */
  async put(key: string, record: CacheEntry['record'], png: Uint8Array, snapshot: Uint8Array | null): Promise<void> {
    const write = async (content: string | Uint8Array, extension: string, prefix = ''): Promise<string> => {
      const name = `${prefix}${cacheKeyOf(content)}.${extension}`;
      // Another run may be writing the same bytes.
      await writeWhole(this.#pathOf(name), content).catch(async (error: unknown) => {
        if (!(await this.read(name))) throw error;
      });
      return name;
    };
    this.#hasGrown = true;
    try {
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      const files = { png: await write(png, 'png'), snapshot: snapshot && (await write(snapshot, 'gz')) };
      await write(JSON.stringify({ record, ...files }), 'json', `${key}-`);
    } catch (error) {
      this.#onFailure(error);
    }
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

  /** The folder may be the user's own choice, so no other file is touched. */
  async #names(): Promise<string[]> {
    return (await readdir(this.#folder).catch(() => [])).filter((name) => OUR_FILE.test(name));
  }

  #pathOf(name: string): string {
    return path.join(this.#folder, name);
  }
}

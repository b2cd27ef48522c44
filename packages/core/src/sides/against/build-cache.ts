// Builds and installed packages, kept between runs. Each is a folder, and is whole once it holds its record.
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { orUndefined } from '../../util/errors.ts';
import { sha256 } from '../../util/files/hash.ts';
import { lockFolder } from '../../util/files/lock.ts';
import { cannotWrite, writeWhole } from '../../util/files/write.ts';
import { VERSION } from '../../util/version.ts';

const RECORD_FILE = 'record.json';
const KEY_LENGTH = 20;
const ENTRY_NAME = new RegExp(`^[\\da-f]{${KEY_LENGTH}}-\\w{6}$`);
const MAX_BYTES = 2 * 2 ** 30;

const recordSchema = z.object({ bytes: z.number(), expires: z.number(), content: z.unknown() });

const recordIn = (folder: string): z.infer<typeof recordSchema> | undefined =>
  orUndefined(() => recordSchema.parse(JSON.parse(readFileSync(path.join(folder, RECORD_FILE), 'utf8'))));

export interface CacheEntry<Content> {
  folder: string;
  content: Content;
  wasKept: boolean;
}

export class BuildCache {
  readonly #folder: string;
  readonly #maxBytes: number;
  /** The release of each entry that this run holds. No other run uses or removes those. */
  readonly #held = new Map<string, () => void>();

  constructor(folder: string, maxBytes = MAX_BYTES) {
    this.#folder = folder;
    this.#maxBytes = maxBytes;
    try {
      // A build holds what the .env files do.
      mkdirSync(folder, { recursive: true, mode: 0o700 });
    } catch (cause) {
      throw cannotWrite(folder, cause);
    }
  }

  /** The entry that was made from the same `inputs`, or else a new one that `make` fills. */
  async obtain<Content>(
    inputs: unknown,
    lifetimeMs: number,
    make: (folder: string) => Promise<Content>,
  ): Promise<CacheEntry<Content>> {
    const key = sha256(JSON.stringify([VERSION, process.platform, process.arch, inputs])).slice(0, KEY_LENGTH);
    for (const folder of this.#entries().filter((each) => path.basename(each).startsWith(key))) {
      const record = this.#hold(folder) ? recordIn(folder) : undefined;
      if (!record || record.expires < Date.now()) continue;
      utimesSync(path.join(folder, RECORD_FILE), new Date(), new Date());
      return { folder, content: record.content as Content, wasKept: true };
    }
    const folder = mkdtempSync(path.join(this.#folder, `${key}-`));
    this.#hold(folder);
    const content = await make(folder);
    const record = { bytes: sizeOf(folder), expires: Date.now() + lifetimeMs, content };
    await writeWhole(path.join(folder, RECORD_FILE), JSON.stringify(record));
    return { folder, content, wasKept: false };
  }

  /** Removes what is unfinished or has expired, and what was used longest ago until the rest fits the limit. */
  async close(): Promise<void> {
    const lastUse = (folder: string): number =>
      orUndefined(() => statSync(path.join(folder, RECORD_FILE)).mtimeMs) ?? 0;
    let room = this.#maxBytes;
    for (const folder of this.#entries().toSorted((a, b) => lastUse(b) - lastUse(a))) {
      const record = recordIn(folder);
      if (record && record.expires >= Date.now() && record.bytes <= room) room -= record.bytes;
      else if (this.#hold(folder)) await removeEntry(folder);
    }
    for (const release of this.#held.values()) release();
  }

  #entries(): string[] {
    return readdirSync(this.#folder)
      .filter((name) => ENTRY_NAME.test(name))
      .map((name) => path.join(this.#folder, name));
  }

  #hold(folder: string): boolean {
    const release = this.#held.get(folder) ?? orUndefined(() => lockFolder(folder));
    if (release) this.#held.set(folder, release);
    return release !== undefined;
  }
}

/** The record goes first, so that a kill leaves nothing that passes for whole. */
async function removeEntry(folder: string): Promise<void> {
  await rm(path.join(folder, RECORD_FILE), { force: true });
  await rm(folder, { recursive: true, force: true });
}

function sizeOf(target: string): number {
  const stats = lstatSync(target);
  return stats.isDirectory()
    ? readdirSync(target).reduce((sum, name) => sum + sizeOf(path.join(target, name)), 0)
    : stats.size;
}

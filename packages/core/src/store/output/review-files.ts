import { readdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { shotDetailsSchema } from '../../model/manifest.ts';
import type { Marks } from '../../model/review.ts';
import { UserError } from '../../util/errors.ts';
import { isFile, isFolder, resolveInside } from '../../util/files/paths.ts';
import { decodeJson, parseStored } from '../../util/files/read.ts';
import { writeWhole } from '../../util/files/write.ts';
import type { ShotToSave } from '../shots/writer.ts';

/** It is in no run's ledger, so the next run leaves it. */
const FOLDER = '.difftool-review';
const MARKS_FILE = 'decisions.json';
const REPLACED = 'replaced';
/** The oldest go first. */
const MOST_MARKS = 200_000;

export const decision = z.enum(['accepted', 'rejected']);
const marksFile = z.object({ version: z.literal(1), marks: z.record(z.string(), decision) });

const bytes = z
  .string()
  .transform((text) => Buffer.from(text, 'base64'))
  .nullable();
const replacedFile = z.object({ png: bytes, snapshot: bytes, details: shotDetailsSchema.nullable() }).nullable();

/** What a review keeps in a run's output folder: the decisions, and the references that accepting has replaced. */
export class ReviewFiles {
  readonly #root: string;

  constructor(outputFolder: string) {
    this.#root = outputFolder;
  }

  async readMarks(): Promise<Marks> {
    return (await this.#read(MARKS_FILE, marksFile))?.marks ?? {};
  }

  writeMarks(marks: Marks): Promise<void> {
    const latest = Object.fromEntries(Object.entries(marks).slice(-MOST_MARKS));
    return writeWhole(this.#path(MARKS_FILE), JSON.stringify({ version: 1, marks: latest }));
  }

  /** Null stands for a shot that had no reference. */
  keepReplaced(id: string, shot: ShotToSave | null): Promise<void> {
    const asText = (content: Uint8Array | null): string | null => content && Buffer.from(content).toString('base64');
    const stored = shot && { ...shot, png: asText(shot.png), snapshot: asText(shot.snapshot) };
    return writeWhole(this.#path(REPLACED, id), JSON.stringify(stored));
  }

  /** Undefined when nothing was kept under this id. */
  readReplaced(id: string): Promise<ShotToSave | null | undefined> {
    return this.#read(path.join(REPLACED, id), replacedFile);
  }

  async forgetReplacedExcept(ids: Set<string>): Promise<void> {
    const folder = this.#path(REPLACED);
    const stale = (isFolder(folder) ? await readdir(folder) : []).filter((id) => !ids.has(id));
    await Promise.all(stale.map((id) => rm(path.join(folder, id), { force: true })));
  }

  async #read<Content>(name: string, schema: z.ZodType<Content>): Promise<Content | undefined> {
    const file = this.#path(name);
    return isFile(file) ? parseStored(schema, decodeJson(await readFile(file), file), file) : undefined;
  }

  /** The folder may be a stranger's artifact, so no link in it is followed. */
  #path(...names: string[]): string {
    const file = path.join(this.#root, FOLDER, ...names);
    if (resolveInside(this.#root, path.join(FOLDER, ...names)) === file) return file;
    throw new UserError(`${file} is a link.`, `Delete ${path.join(this.#root, FOLDER)}.`);
  }
}

import { readdirSync, rmSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { UserError } from '../../util/errors.ts';
import { sha256 } from '../../util/files/hash.ts';
import { lockFolder } from '../../util/files/lock.ts';
import { isFile, isFolder, isInGitFolder, resolveInside } from '../../util/files/paths.ts';
import { move } from '../../util/files/move.ts';
import { cannotWrite, writeWhole } from '../../util/files/write.ts';
import { STAGING_FOLDER } from './names.ts';

/** Files on their way into a folder of saved shots. They wait under their hash, so each arrives by one rename. */
export class Staging {
  readonly #root: string;
  readonly #folder: string;
  readonly #unlock: () => void;
  readonly #writes = new Map<string, Promise<void>>();

  /** Locks the folder until `close`. */
  constructor(root: string) {
    this.#root = root;
    this.#folder = path.join(root, STAGING_FOLDER);
    this.#unlock = lockFolder(root);
  }

  /** Returns the content's hash. */
  async add(content: Uint8Array): Promise<string> {
    const hash = sha256(content);
    if (!this.#writes.has(hash))
      this.#writes.set(hash, writeWhole(this.#inside(path.join(STAGING_FOLDER, hash)), content));
    await this.#writes.get(hash);
    return hash;
  }

  /** Puts each staged content under its name. A file that has it already is left alone, so that git sees no change. */
  async publish(files: { file: string; sha256: string }[]): Promise<void> {
    const staged = new Set(isFolder(this.#folder) ? readdirSync(this.#folder) : []);
    const waiting = files.filter((saved) => staged.has(saved.sha256));
    const lastUse = new Map(waiting.map((saved) => [saved.sha256, saved]));
    for (const saved of waiting) {
      const [source, target] = [path.join(this.#folder, saved.sha256), this.#inside(saved.file)];
      try {
        if (isFile(target) && sha256(await readFile(target)) === saved.sha256) continue;
        await mkdir(path.dirname(target), { recursive: true });
        if (lastUse.get(saved.sha256) === saved) await move(source, target);
        else await writeWhole(target, await readFile(source));
      } catch (cause) {
        throw cannotWrite(target, cause);
      }
    }
  }

  async remove(file: string): Promise<void> {
    const folder = this.#inside(path.dirname(file));
    await rm(path.join(folder, path.basename(file)), { force: true }).catch((cause: unknown) =>
      Promise.reject(cannotWrite(file, cause)),
    );
  }

  /** Throws away what is still staged. Call it only when no manifest counts on that. */
  clear(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }

  close(): void {
    this.#unlock();
  }

  #inside(file: string): string {
    const target = resolveInside(this.#root, file);
    if (target && !isInGitFolder(target.slice(this.#root.length))) return target;
    throw new UserError(`${file} leads out of ${this.#root}.`, 'Remove that link, or that entry.');
  }
}

import { appendFileSync, constants, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { UserError } from '../../util/errors.ts';
import { lockFolder } from '../../util/files/lock.ts';
import {
  isFile,
  isFolder,
  isInGitFolder,
  isInside,
  realPathOf,
  resolveInside,
  withForwardSlashes,
} from '../../util/files/paths.ts';
import { cannotWrite, partialPathOf, writeWhole } from '../../util/files/write.ts';
import { type RouteFile, routeFilePath, RUN_FILES } from './names.ts';

export type RouteFiles = Partial<Record<RouteFile, Uint8Array | string>>;

const REPLACE_BUT_NOT_THROUGH_A_LINK =
  constants.O_WRONLY | constants.O_CREAT | constants.O_TRUNC | constants.O_NOFOLLOW;

/**
 * The output folder. Each file is entered in a ledger before it is written, so that the next run removes exactly
 * those files, also after this one was killed.
 */
export class OutputFolder {
  readonly root: string;
  readonly #ledger: string;
  #unlock: (() => void) | undefined;

  constructor(folder: string) {
    this.root = realPathOf(folder);
    this.#ledger = path.join(this.root, RUN_FILES.ledger);
  }

  /** The real paths of the files that the ledger lists. It may be a stranger's, so none lies outside the folder. */
  recordedFiles(): string[] {
    const names = isFile(this.#ledger) ? readFileSync(this.#ledger, 'utf8').split(/\r?\n/) : [];
    return [...new Set(names)].flatMap((name) => {
      const folder = isInGitFolder(name) ? null : resolveInside(this.root, path.dirname(name));
      const file = folder && path.join(folder, path.basename(name));
      return file && isInside(this.root, file) && !isFolder(file) ? [file] : [];
    });
  }

  verdictFiles(): string[] {
    return [RUN_FILES.summary, RUN_FILES.report].map((name) => path.join(this.root, name));
  }

  /** Locks the folder and removes the earlier run's files, its summary first. `reports` are removed with them. */
  open(reports: string[]): void {
    if (this.#unlock) return;
    this.#unlock = lockFolder(this.root);
    const stale = this.recordedFiles();
    const isUnrecorded = this.holdsARun() && !isFile(this.#ledger);
    try {
      for (const file of [...this.verdictFiles(), ...stale, ...reports, this.#ledger]) {
        if (file === this.#ledger || isFile(file)) rmSync(file, { force: true });
      }
    } catch (cause) {
      throw cannotWrite(this.root, cause);
    }
    for (const folder of new Set(stale.map((file) => path.dirname(file))))
      if (folder !== this.root) removeIfEmpty(folder);
    // Its images stay, and the next run must know that it may replace them.
    if (isUnrecorded) this.#record([]);
  }

  /** An unzipped artifact has no ledger, and nor has the output of microlinkhq/difftool. */
  holdsARun(): boolean {
    return isFile(this.#ledger) || isFile(path.join(this.root, RUN_FILES.summary));
  }

  /** For a run that cannot start or finish: removes all that shows a verdict. It creates no folder. */
  withdraw(reports: string[]): void {
    try {
      if (this.holdsARun()) this.open([]);
      for (const file of [...(this.#unlock ? this.verdictFiles() : []), ...reports].filter(isFile)) rmSync(file);
    } catch {
      // The reason why the run broke is the one to report.
    }
  }

  async writeRouteFiles(folder: string, files: RouteFiles): Promise<void> {
    const entries = (Object.entries(files) as [RouteFile, Uint8Array | string | undefined][]).flatMap(
      ([file, content]) => (content === undefined ? [] : [{ name: routeFilePath(folder, file), content }]),
    );
    const target = resolveInside(this.root, folder);
    if (!target)
      throw new UserError(
        `${path.join(this.root, folder)} leads out of the output folder.`,
        'Remove that link, or choose another --out.',
      );
    this.#record(entries.map(({ name }) => name));
    try {
      await mkdir(target, { recursive: true });
      await Promise.all(
        entries.map(({ name, content }) =>
          writeFile(path.join(this.root, name), content, { flag: REPLACE_BUT_NOT_THROUGH_A_LINK }),
        ),
      );
    } catch (cause) {
      throw cannotWrite(target, cause);
    }
  }

  /** Writes a file by rename. `file` is relative to the folder or absolute; one outside the folder is not recorded. */
  async write(file: string, content: string | AsyncIterable<Uint8Array>): Promise<void> {
    const target = path.resolve(this.root, file);
    if (isInside(this.root, target)) {
      this.#record([target, partialPathOf(target)].map((name) => withForwardSlashes(path.relative(this.root, name))));
    }
    await writeWhole(target, content);
  }

  close(): void {
    this.#unlock?.();
    this.#unlock = undefined;
  }

  #record(names: string[]): void {
    try {
      appendFileSync(this.#ledger, names.map((name) => `${name}\n`).join(''));
    } catch (cause) {
      throw cannotWrite(this.#ledger, cause);
    }
  }
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It holds something of the user's.
  }
}

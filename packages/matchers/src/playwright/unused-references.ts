import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { formatOfName, splitDetails } from '@difftool/core/testing';

export interface Usage {
  /** Absolute paths. */
  used: Set<string>;
  /** The files of tests that were skipped or stopped early, whose references were not all asked for. */
  unfinished: Set<string>;
  /** The files of tests that also use Playwright's own snapshots, of which a reporter does not learn the paths. */
  withOwnSnapshots: Set<string>;
}

const SNAPSHOT_FOLDER = /([^\\/]+)-snapshots[\\/]/;
const PLATFORM = /(?<![a-z])(darwin|linux|win32)(?![a-z\d])/g;

function* imagesIn(folder: string): Generator<string> {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    if (entry.isDirectory()) yield* imagesIn(path.join(folder, entry.name));
    else if (entry.isFile() && formatOfName(entry.name)) yield path.join(folder, entry.name);
  }
}

/** The references under `root` that no test uses, as paths from there. One in doubt is not among them. */
export function unusedReferences(root: string, { used, unfinished, withOwnSnapshots }: Usage): string[] {
  const nameOf = (file: string): string => path.relative(root, file).replaceAll(path.sep, '/');
  const onAnyPlatform = (file: string): string => nameOf(file).replace(PLATFORM, '*');
  const usedSomewhere = new Set([...used].map(onAnyPlatform));

  function isUnused(file: string): boolean {
    if (usedSomewhere.has(onAnyPlatform(file))) return false;
    const owner = SNAPSHOT_FOLDER.exec(nameOf(file))?.[1];
    // Under a template of the user's, a path does not tell whose it is.
    const mayBelongTo = (tests: Set<string>): boolean =>
      [...tests].some((each) => !owner || path.basename(each) === owner);
    if (mayBelongTo(unfinished)) return false;
    const isOurs = splitDetails(readFileSync(file)).packed !== null;
    return isOurs || (owner !== undefined && !mayBelongTo(withOwnSnapshots));
  }
  return [...imagesIn(root)].filter(isUnused).map(nameOf).sort();
}

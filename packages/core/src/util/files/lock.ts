import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { codeOf, UserError } from '../errors.ts';
import { isFile } from './paths.ts';
import { cannotWrite } from './write.ts';

const LOCK_FILE = '.difftool-lock';

// The start time tells this process from a killed one that had the same id, as is usual in containers.
const owner = (): string => `${process.pid} ${performance.timeOrigin} ${hostname()}`;

/** Creates a folder and keeps other runs out of it. Returns the release. A killed run's lock is taken over. */
export function lockFolder(folder: string): () => void {
  const file = path.join(folder, LOCK_FILE);
  let holder: number | null;
  try {
    mkdirSync(folder, { recursive: true });
    holder = claim(file);
  } catch (cause) {
    throw cannotWrite(folder, cause);
  }
  if (holder === null) return () => rmSync(file, { force: true });
  throw new UserError(
    `Another run (process ${holder}) is writing to ${folder}.`,
    `Wait for it, or choose another folder. If there is no such run, delete ${file}.`,
  );
}

/** Returns the id of the living process that holds the lock, or null once it is ours. */
function claim(file: string): number | null {
  try {
    writeFileSync(file, owner(), { flag: 'wx' });
    return null;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
  const holder = livingHolder(file);
  if (holder !== null) return holder;
  rmSync(file, { force: true });
  return claim(file);
}

function livingHolder(file: string): number | null {
  const written = readOwner(file);
  if (written === owner()) return process.pid;
  const [pid, , host] = written.split(' ');
  if (host !== hostname() || Number(pid) === process.pid) return null;
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if (codeOf(error) !== 'EPERM') return null;
  }
  return Number(pid);
}

const CREATION_GRACE_MS = 200;

function readOwner(file: string): string {
  const read = (): string => (isFile(file) ? readFileSync(file, 'utf8') : '');
  const written = read();
  if (written !== '') return written;
  // An empty lock may have been created this instant, by a run that is about to fill it.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, CREATION_GRACE_MS);
  return read();
}

import { mkdirSync, readFileSync, readlinkSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { codeOf, orUndefined, UserError } from '../errors.ts';
import { isFile } from './paths.ts';
import { cannotWrite } from './write.ts';

const LOCK_FILE = '.difftool-lock';

/** A run touches its lock this often, since one in another container or on another machine cannot see its process. */
const HEARTBEAT_MS = 500;
/** Far longer than the pause that comparing a large image makes in the heartbeat. */
const SILENCE_OF_THE_DEAD_MS = 15_000;
const CREATION_GRACE_MS = 200;

/** Containers may share a host name, and still number their processes apart. */
const processSpace = (): string => orUndefined(() => readlinkSync('/proc/self/ns/pid')) ?? '';

// The start time tells this process from a killed one that had the same id, as is usual in containers.
const owner = (): string => `${process.pid} ${performance.timeOrigin} ${hostname()} ${processSpace()}`;

/** Creates a folder and keeps other runs out of it. Returns the release. A killed run's lock is taken over. */
export function lockFolder(folder: string): () => void {
  const file = path.join(folder, LOCK_FILE);
  let holder: string | null;
  try {
    mkdirSync(folder, { recursive: true });
    holder = claim(file);
  } catch (cause) {
    throw cannotWrite(folder, cause);
  }
  if (holder !== null) {
    throw new UserError(
      `Another run (${holder}) is writing to ${folder}.`,
      `Wait for it, or choose another folder. If there is no such run, delete ${file}.`,
    );
  }
  const touch = (): void => orUndefined(() => utimesSync(file, new Date(), new Date()));
  const heartbeat = setInterval(touch, HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    // A run that was paused for long may have lost the lock to another.
    if (contentOf(file) === owner()) rmSync(file, { force: true });
  };
}

/** Names the living process that holds the lock, or returns null once it is ours. */
function claim(file: string): string | null {
  try {
    writeFileSync(file, owner(), { flag: 'wx' });
    return null;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
  // An empty lock may have been created this instant, by a run that is about to fill it.
  if (contentOf(file) === '') pause(CREATION_GRACE_MS);
  const written = contentOf(file);
  const holder = livingHolder(written, file);
  if (holder !== null) return holder;
  if (contentOf(file) === written) rmSync(file, { force: true });
  return claim(file);
}

function livingHolder(written: string, file: string): string | null {
  const [pid, , host, space = processSpace()] = written.split(' ');
  if (host === undefined) return null;
  if (host !== hostname() || space !== processSpace())
    return hasHeartbeat(file) ? `process ${pid} on ${host}, or in a container of that name` : null;
  const isAlive = Number(pid) === process.pid ? written === owner() : isRunning(Number(pid));
  return isAlive ? `process ${pid}` : null;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Watches for a few beats even when the lock seems old: another machine's clock may be behind. */
function hasHeartbeat(file: string): boolean {
  const touchedAt = (): number | undefined => statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  const first = touchedAt();
  const age = Math.max(0, Date.now() - (first ?? 0));
  for (let left = Math.max(3 * HEARTBEAT_MS, SILENCE_OF_THE_DEAD_MS - age); left > 0; left -= HEARTBEAT_MS) {
    pause(HEARTBEAT_MS);
    const latest = touchedAt();
    if (latest !== first) return latest !== undefined;
  }
  return false;
}

const contentOf = (file: string): string => (isFile(file) && orUndefined(() => readFileSync(file, 'utf8'))) || '';

const pause = (milliseconds: number): void =>
  void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

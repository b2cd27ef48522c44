import { rename } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../errors.ts';

const HELD = new Set(['EPERM', 'EACCES', 'EBUSY']);
const PAUSES_MS = [10, 20, 50, 100, 200, 500, 1000, 2000, 3000, 3000];

/** `rename`, with patience on Windows, where a virus scanner or an indexer holds a new file for a while. */
export async function move(from: string, to: string): Promise<void> {
  for (const pause of process.platform === 'win32' ? PAUSES_MS : []) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!HELD.has(codeOf(error) ?? '')) throw error;
      await sleep(pause);
    }
  }
  await rename(from, to);
}

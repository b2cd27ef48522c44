import { parentPort } from 'node:worker_threads';
import { PngError } from '@difftool/diff';
import type { SideName } from '../../model/summary.ts';
import { perform, type Task, type TaskResult } from './tasks.ts';

/** An error loses its class and its own fields on the way between threads, so a bad file's side travels beside it. */
export type Reply = { outcome: TaskResult<Task> } | { error: Error; side: SideName | undefined };

const replyTo = (task: Task): Promise<Reply> =>
  perform(task).then(
    (outcome) => ({ outcome }),
    (error: Error) => ({ error, side: error instanceof PngError ? error.side : undefined }),
  );

// One task at a time, answered in the order asked.
let latest = Promise.resolve();
parentPort?.on('message', (task: Task) => {
  latest = latest.then(async () => parentPort?.postMessage(await replyTo(task)));
});

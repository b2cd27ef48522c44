import { Worker } from 'node:worker_threads';
import { PngError } from '@difftool/diff';
import pLimit from 'p-limit';
import { builtFile } from '../../util/built-file.ts';
import { perform, type Task, type TaskResult } from './tasks.ts';
import type { Reply } from './worker.ts';

/** A thread that does one task at a time. */
export interface Thread {
  /** The tasks that it has been given and has not finished. */
  readonly load: number;
  run<T extends Task>(task: T): Promise<TaskResult<T>>;
  close(): Promise<void>;
}

export function thisThread(): Thread {
  const inTurn = pLimit(1);
  return {
    get load() {
      return inTurn.activeCount + inTurn.pendingCount;
    },
    run: (task) => inTurn(() => perform(task)),
    close: async () => {},
  };
}

/** The worker starts with its first task, and again with the next one if it dies. */
export function workerThread(): Thread {
  const waiting: ((reply: Reply) => void)[] = [];
  let worker: Worker | undefined;

  function start(): Worker {
    // A program that embeds this one may have been started with flags, such as --input-type, that a worker refuses.
    const started = new Worker(builtFile('worker.js'), { execArgv: [] });
    let error = new Error('The comparison was stopped.');
    started.on('message', (reply: Reply) => waiting.shift()?.(reply));
    started.on('error', (cause: Error) => (error = cause));
    started.on('exit', () => {
      worker = undefined;
      for (const settle of waiting.splice(0)) settle({ error, side: undefined });
    });
    return started;
  }

  return {
    get load() {
      return waiting.length;
    },
    async run<T extends Task>(task: T) {
      (worker ??= start()).postMessage(task);
      const reply = await new Promise<Reply>((settle) => waiting.push(settle));
      if ('outcome' in reply) return reply.outcome as TaskResult<T>;
      throw reply.side ? new PngError(reply.side, reply.error.message) : reply.error;
    },
    async close() {
      await worker?.terminate();
    },
  };
}

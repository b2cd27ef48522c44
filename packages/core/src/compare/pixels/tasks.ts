import type { SideName } from '@difftool/diff';
import { comparePngs, drawAlone, type PixelJob, type PixelResult } from '@difftool/diff/node';

export type Task =
  | { name: 'compare'; job: PixelJob }
  | { name: 'drawAlone'; png: Uint8Array; side: SideName; callouts: PixelJob['callouts'] };

export type TaskResult<T extends Task> = T extends { name: 'compare' } ? PixelResult : Uint8Array;

export function perform<T extends Task>(task: T): Promise<TaskResult<T>> {
  return (task.name === 'compare' ? comparePngs(task.job) : drawAlone(task.png, task.side, task.callouts)) as Promise<
    TaskResult<T>
  >;
}

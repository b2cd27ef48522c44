import { readdirSync, readFileSync } from 'node:fs';

/** A process can end while it is being read. */
function unlessGone<Result>(read: () => Result[]): Result[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function descendantsOf(pid: string): string[] {
  const children = unlessGone(() =>
    readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    ),
  );
  return [...children, ...children.flatMap(descendantsOf)];
}

const kilobytesOf = (pid: string): number[] =>
  unlessGone(() => [Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1] ?? 0)]);

/** The most megabytes that the processes which `job` starts hold together, shared pages counted once. Linux only. */
export async function peakMemory(job: () => Promise<unknown>): Promise<number> {
  let peak = 0;
  const sampler = setInterval(() => {
    const kilobytes = descendantsOf(String(process.pid)).flatMap(kilobytesOf);
    peak = Math.max(peak, kilobytes.reduce((sum, size) => sum + size, 0) / 1024);
  }, 500);
  await job().finally(() => clearInterval(sampler));
  return peak;
}

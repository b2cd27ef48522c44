import { execFileSync, spawnSync } from 'node:child_process';

export function descendantsOf(pid) {
  const rows = execFileSync('ps', ['-eww', '-o', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' }).trim().split('\n');
  const all = rows
    .map((row) => /(\d+) +(\d+) +(\S+) +(.*)/.exec(row))
    .map(([, id, parent, state, command]) => ({ id: +id, parent: +parent, state, command }));
  const found = all.filter(({ parent }) => parent === pid);
  for (const { id } of found) found.push(...all.filter(({ parent }) => parent === id));
  return found;
}

export const CRASH_VICTIMS = [
  ['page', ({ command }) => /--type=renderer|-contentproc .* tab$/.test(command)],
  ['browser', ({ command }) => !/--type=|-contentproc/.test(command)],
];

/** Through `kill`, which goes on when one of the processes has ended meanwhile. */
export const crash = (pid, isVictim) =>
  spawnSync('kill', [
    '-KILL',
    ...descendantsOf(pid)
      .filter(isVictim)
      .map(({ id }) => String(id)),
  ]);

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { stripVTControlCharacters } from 'node:util';
import type { Environment } from './environment.ts';

export interface ShellProcess {
  /** The exit code, once the command and all that it started have ended. */
  exited: Promise<number>;
  /** The last lines that it printed. */
  log: readonly string[];
  stop(): Promise<void>;
}

const LINES_KEPT = 30;
const LONGEST_LINE = 500;

/**
 * Runs between difftool and the command, and ends the command's whole process tree when its own input closes. The
 * system closes that however difftool ends, so not even SIGKILL leaves a server behind.
 */
const SUPERVISOR = `
const { spawn, spawnSync } = require('node:child_process');
const isWindows = process.platform === 'win32';
const child = spawn(process.argv[1], { shell: true, detached: !isWindows, stdio: ['ignore', 1, 2], windowsHide: true });
const kill = (signal) => {
  if (isWindows) spawnSync('taskkill', ['/pid', child.pid, '/t', '/f']);
  else try { process.kill(-child.pid, signal); } catch {}
};
const end = (code) => { kill('SIGKILL'); process.exit(code ?? 1); };
const stop = () => { kill('SIGTERM'); setTimeout(end, 2000); };
child.on('exit', end);
process.on('SIGTERM', stop);
process.stdin.on('close', stop).resume();
`;

/** A process that has left the command's group may hold its output open for ever. */
const LAST_OUTPUT_MS = 500;

/** Starts a command line in the system's shell, with no input. */
export function startShell(
  command: string,
  { cwd, env, onLine }: { cwd: string; env: Environment; onLine?: (line: string) => void },
): ShellProcess {
  const child = spawn(process.execPath, ['--input-type=commonjs', '--eval', SUPERVISOR, '--', command], {
    cwd,
    env,
    detached: true,
    windowsHide: true,
  });
  const log: string[] = [];
  const outputs = [child.stdout, child.stderr];
  for (const input of outputs) {
    createInterface({ input }).on('line', (written) => {
      const line = stripVTControlCharacters(written).trimEnd().slice(0, LONGEST_LINE);
      if (line === '') return;
      if (log.push(line) > LINES_KEPT) log.shift();
      onLine?.(line);
    });
  }
  child.on('exit', () => setTimeout(() => outputs.map((output) => output.destroy()), LAST_OUTPUT_MS).unref());
  const exited = once(child, 'close').then(() => child.exitCode ?? 1);
  return {
    exited,
    log,
    async stop() {
      child.stdin.destroy();
      await exited;
    },
  };
}

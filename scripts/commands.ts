// Builds what packages/cli/src/load-commands.ts loads.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { build, type Metafile } from 'esbuild';
import { FOR_NODE, ROOT } from './bundle.ts';

export async function bundleCommands(dist: string): Promise<Metafile> {
  const { metafile } = await build({
    ...FOR_NODE,
    entryPoints: ['packages/cli/src/commands/index.ts'],
    outfile: path.join(dist, 'commands.js'),
    format: 'iife',
    globalName: 'commands',
    // A script has no `import` of its own.
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'importMetaUrl' },
    banner: { js: '(function (require, importMetaUrl) {' },
    footer: { js: 'return commands;})' },
  });
  return metafile;
}

/** V8 compiles a function when it is first called, so the bytecode is saved after a real comparison. */
export function saveBytecode(dist: string): void {
  const cwd = mkdtempSync(path.join(tmpdir(), 'difftool-build-'));
  try {
    cpSync(path.join(ROOT, 'packages/core/assets/font.png'), path.join(cwd, 'base/a.png'));
    cpSync(path.join(ROOT, 'docs/images/report.png'), path.join(cwd, 'head/a.png'));
    const command = [path.join(dist, 'cli.js'), 'base', 'head', '--warning-threshold', '1'];
    execFileSync(process.execPath, command, { cwd, env: { DIFFTOOL_SAVE_BYTECODE: '1' }, stdio: 'pipe' });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';
import { builtFile } from '@difftool/core/assets';

type Commands = typeof import('./commands/index.ts');

/**
 * Loads the commands from one script, with the bytecode that the build saved for it. As modules, loading and
 * compiling them is a large part of a short run.
 */
export function loadCommands(): Commands {
  const filename = builtFile('commands.js');
  // A tarball may have been packed on another machine, whose bytecode is not safe here.
  const bytecode = builtFile(`commands.${process.version}-${process.platform}-${process.arch}.bin`);
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
  if (process.env.DIFFTOOL_SAVE_BYTECODE) process.on('exit', () => writeFileSync(bytecode, script.createCachedData()));
  const evaluate = script.runInThisContext() as (require: NodeJS.Require, importMetaUrl: string) => Commands;
  return evaluate(createRequire(filename), import.meta.url);
}

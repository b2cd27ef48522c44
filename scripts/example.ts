// Compares the two versions of the example shop. Further arguments go to difftool.
import { spawnSync } from 'node:child_process';
import { ROOT } from './bundle.ts';
import { ensureBrowser } from './system-packages.ts';

await ensureBrowser();
const args = ['packages/cli/bin/cli.js', 'examples/shop/base', 'examples/shop/head', ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }).status ?? 2;

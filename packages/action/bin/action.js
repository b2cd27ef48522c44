// The runner installs and builds nothing for an action, and no generated code is committed: the first run does both.
import { existsSync } from 'node:fs';

const program = new URL('../dist/action.js', import.meta.url);

if (!existsSync(program)) {
  const { install } = await import('./install.js');
  install();
}
await import(program.href);

// Debian's WebKit, for testing the code that runs in a page. It shows one page, and has no mouse or keyboard.
import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { installSystemPackages } from '../../../scripts/system-packages.ts';

export interface WebKitGtk {
  /** `script` runs in each document before its own. Resolves once the server has answered. */
  load(script: string, url: string): Promise<unknown>;
  /** Waits until no request is open. */
  evaluate(expression: string): Promise<unknown>;
  /** A PNG of the whole page, in base64. */
  screenshot(): Promise<unknown>;
  close(): void;
}

function install(): void {
  const hasTypes = readdirSync('/usr/lib').some((name) =>
    existsSync(`/usr/lib/${name}/girepository-1.0/WebKit2-4.1.typelib`),
  );
  if (hasTypes && existsSync('/usr/bin/xvfb-run') && existsSync('/usr/lib/python3/dist-packages/cairo')) return;
  const packages = ['gir1.2-webkit2-4.1', 'python3-gi', 'python3-gi-cairo', 'xauth', 'xvfb'];
  if (!installSystemPackages(...packages)) throw new Error(`Install the Debian packages ${packages.join(', ')}.`);
}

export function startWebKitGtk(): WebKitGtk {
  install();
  const host = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x800x24', '/usr/bin/python3', fileURLToPath(new URL('webkit-gtk.py', import.meta.url))],
    {
      stdio: ['pipe', 'pipe', 'ignore'],
      env: { ...process.env, NO_AT_BRIDGE: '1', GSETTINGS_BACKEND: 'memory', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    },
  );
  const answers = createInterface(host.stdout)[Symbol.asyncIterator]();
  let last: Promise<unknown> = Promise.resolve();
  const exchange = async (command: string[]): Promise<unknown> => {
    host.stdin.write(`${JSON.stringify(command)}\n`);
    const line = await answers.next();
    if (line.done) throw new Error('WebKitGTK has ended.');
    const { value, error } = JSON.parse(line.value) as { value?: unknown; error?: string };
    if (error) throw new Error(error);
    return value;
  };
  // One at a time, since answers carry no id.
  const send = (...command: string[]): Promise<unknown> =>
    (last = last.catch(() => undefined).then(() => exchange(command)));
  return {
    load: (script, url) => send('load', script, url),
    evaluate: (expression) => send('evaluate', expression),
    screenshot: () => send('screenshot'),
    close: () => void host.stdin.end(),
  };
}

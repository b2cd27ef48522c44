import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { waitUntilUp } from '../../capture/wait-until-up.ts';
import type { Copy } from './copy.ts';

const START_SECONDS = 60;

/** Starts a side's own server on a free port, and resolves once it answers. `wait` is 0 for the usual time. */
export async function startServer(
  copy: Copy,
  command: string,
  wait: number,
): Promise<{ url: string; close(): Promise<void> }> {
  const port = String(await freePort());
  // Some servers listen on 127.0.0.1 and some on ::1. The name covers both.
  const url = `http://localhost:${port}`;
  const seconds = wait || START_SECONDS;
  copy.announce(command);
  // Filled in here, so that one command serves in the shell of Windows too.
  const server = copy.start(command.replace(/\$PORT\b|\$\{PORT\}/g, port), { env: { PORT: port, HOST: '127.0.0.1' } });
  const waiting = new AbortController();
  try {
    const isUp = waitUntilUp(new URL(url), seconds, AbortSignal.any([copy.context.signal, waiting.signal]));
    const outcome = await Promise.race([isUp, server.exited]);
    if (outcome === true) return { url, close: () => server.stop() };
    throw copy.failure(
      outcome === false
        ? `"${command}" did not answer on port ${port} within ${seconds} s`
        : `"${command}" ended with exit code ${outcome} before it answered`,
      server,
      "Give --start a command that stays in the foreground and listens on PORT, as in --start 'vite preview --port $PORT'. --wait gives it longer.",
    );
  } catch (error) {
    await server.stop();
    throw error;
  } finally {
    waiting.abort();
  }
}

async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

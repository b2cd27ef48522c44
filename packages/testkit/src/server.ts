import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type RequestListener } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';

export interface LoopbackServer {
  /** Such as `http://127.0.0.1:40123`. */
  url: string;
  requests: { method: string; url: string; headers: IncomingHttpHeaders }[];
  /** How many connections were made to it. */
  readonly connections: number;
  close(): Promise<void>;
}

/** A key, followed by a certificate that it has signed itself. */
function selfSigned(): { key: Buffer; cert: Buffer } {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=site.test -keyout -';
  const both = execFileSync('openssl', request.split(' '), { stdio: ['ignore', 'pipe', 'ignore'] });
  return { key: both, cert: both };
}

/** A server on a free loopback port that remembers what it was asked. The caller closes it. */
export async function listen(handler: RequestListener, scheme: 'http' | 'https' = 'http'): Promise<LoopbackServer> {
  const requests: LoopbackServer['requests'] = [];
  const remember: RequestListener = (request, response) => {
    requests.push({ method: request.method ?? '', url: request.url ?? '', headers: request.headers });
    handler(request, response);
  };
  const server = scheme === 'https' ? createSecureServer(selfSigned(), remember) : createServer(remember);
  let connections = 0;
  server.on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `${scheme}://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    get connections() {
      return connections;
    },
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

import { once } from 'node:events';
import { createServer, type IncomingMessage, request as forward } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';

export interface TestProxy {
  url: string;
  /** Such as `GET http://site.test:4000/a`, or `CONNECT site.test:4000`. */
  asked: string[];
}

/** A proxy for one test. It alone knows the names under `.test`, which are all this machine, and it refuses any other. */
export async function startProxy(credentials?: string): Promise<TestProxy> {
  const asked: string[] = [];
  const refusalOf = ({ method, url, headers }: IncomingMessage, target: URL): number | null => {
    asked.push(`${method} ${url}`);
    if (credentials && headers['proxy-authorization'] !== `Basic ${btoa(credentials)}`) return 407;
    return target.hostname.endsWith('.test') ? null : 403;
  };
  const server = createServer((request, response) => {
    const target = new URL(request.url!);
    const refusal = refusalOf(request, target);
    if (refusal) return void response.writeHead(refusal).end();
    const { method, headers } = request;
    target.hostname = '127.0.0.1';
    const onward = forward(target, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.writeHead(502).end()));
  });
  server.on('connect', (request: IncomingMessage, client: Duplex) => {
    const target = new URL(`http://${request.url}`);
    const refusal = refusalOf(request, target);
    if (refusal) return void client.on('error', () => {}).end(`HTTP/1.1 ${refusal} Refused\r\n\r\n`);
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(client, connect(Number(target.port), '127.0.0.1'), client, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked };
}

/** A loopback address under a name that only the proxy knows. */
export const behindProxy = (url: string): string => url.replace('127.0.0.1', 'site.test');

// A stand-in for the Microlink API on loopback. It takes real screenshots, and caches, limits and refuses as documented.
import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders, IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { launchEngine, render, type Rendering } from './microlink-engine.ts';
import { serve, type TestSite } from './site.ts';

export interface MicrolinkSetup {
  /** Makes it the paid host, with this as its one valid key. Without it, it is the keyless host. */
  key?: string;
  /** Requests a day. */
  quota?: number;
  /** Requests at once. */
  atOnce?: number;
  /** Where the page's status and redirects go: Microlink's documents disagree, and older answers lack them. */
  targetFields?: 'top' | 'data' | 'none';
  /** Answers to give in place of the first requests'. One without a code comes from a gateway, in HTML. */
  failures?: { status: number; code?: string }[];
  /** Answers with this image at once, for tests of the protocol that need no browser. */
  image?: Uint8Array;
}

export interface MicrolinkStandIn {
  /** For `MICROLINK_ENDPOINT`. */
  url: string;
  /** Each request to the API, with the status that it got. */
  calls: { query: URLSearchParams; headers: IncomingHttpHeaders; status: number }[];
  /** The host of the images. */
  cdn: TestSite;
}

interface Reply {
  status: number;
  body: object | string;
  headers?: OutgoingHttpHeaders;
}

/** 2030-01-01 00:00 UTC. */
const QUOTA_RESET = 1_893_456_000;

const failure = (status: number, code: string, detail?: string): Reply => ({
  status,
  body: {
    status: status < 500 ? 'fail' : 'error',
    code,
    message: 'The request has not been processed.',
    more: `https://microlink.io/${code.toLowerCase()}`,
    ...(detail && { data: { url: detail } }),
  },
});

/** Lives as long as the running test. */
export async function startMicrolink(setup: MicrolinkSetup = {}): Promise<MicrolinkStandIn> {
  const images: Record<string, Uint8Array> = {};
  const cdn = await serve(images);
  const service = new Service(setup, (png) => {
    const name = `/${randomUUID()}.png`;
    images[name] = png;
    return cdn.url + name;
  });
  onTestFinished(() => service.close());

  const calls: MicrolinkStandIn['calls'] = [];
  const handle = async ({ url, headers }: IncomingMessage, response: ServerResponse): Promise<void> => {
    const call = { query: new URL(url ?? '', cdn.url).searchParams, headers, status: 0 };
    calls.push(call);
    const { status, body, headers: replyHeaders } = await service.answer(call.query, headers);
    call.status = status;
    response.writeHead(status, {
      'content-type': typeof body === 'string' ? 'text/html' : 'application/json',
      ...replyHeaders,
    });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  };
  const api = await serve({ '/': (request, response) => void handle(request, response) });
  return { url: api.url, calls, cdn };
}

class Service {
  readonly #setup: MicrolinkSetup;
  readonly #publish: (png: Uint8Array) => string;
  readonly #failures: NonNullable<MicrolinkSetup['failures']>;
  readonly #cache = new Map<string, Reply>();
  #browser: Promise<Browser> | undefined;
  #used = 0;
  #active = 0;

  constructor(setup: MicrolinkSetup, publish: (png: Uint8Array) => string) {
    this.#setup = setup;
    this.#publish = publish;
    this.#failures = [...(setup.failures ?? [])];
  }

  async close(): Promise<void> {
    await (await this.#browser)?.close();
  }

  async answer(query: URLSearchParams, headers: IncomingHttpHeaders): Promise<Reply> {
    const refusal = this.#refuse(query, headers);
    if (refusal) return refusal;
    this.#used++;
    const isForced = query.get('force') === 'true';
    const key = String(new URLSearchParams([...query].filter(([name]) => name !== 'force')));
    const cached = isForced ? undefined : this.#cache.get(key);
    const reply = cached ?? (await this.#capture(query, headers));
    if (reply.status === 200) this.#cache.set(key, reply);
    const cacheStatus = cached ? 'HIT' : 'MISS';
    return { ...reply, headers: { ...this.#quotaHeaders(), 'x-cache-status': isForced ? 'BYPASS' : cacheStatus } };
  }

  #refuse(query: URLSearchParams, headers: IncomingHttpHeaders): Reply | null {
    const { key, quota = Infinity, atOnce = Infinity } = this.#setup;
    const scripted = this.#failures.shift();
    if (scripted)
      return scripted.code ? failure(scripted.status, scripted.code) : { ...scripted, body: '<h1>Gateway</h1>' };
    if (headers['x-api-key'] !== key) return key ? failure(401, 'EAUTH') : failure(403, 'EPRO');
    if (this.#used >= quota) return { ...failure(429, 'ERATE'), headers: this.#quotaHeaders() };
    // With a key, only the missing quota headers tell this refusal from the one above.
    if (this.#active >= atOnce) return failure(429, key ? 'ERATE' : 'ECONCURRENCY');

    const names = [...query.keys()];
    if (new Set(names).size < names.length || names.some((name) => name.includes('[')))
      return failure(400, 'EINVALQUERY');
    if (!key && query.has('ttl')) return failure(400, 'ETTL');
    if (!key && names.some((name) => name.startsWith('headers.'))) return failure(400, 'EHEADERS');
    const target = URL.parse(query.get('url') ?? '');
    if (!target) return failure(400, 'EINVALURL', `The URL \`${query.get('url')}\` is not valid.`);
    // The real service reaches only public hosts. This one reaches only loopback, so that no test leaves the machine.
    const isReachable = ['127.0.0.1', 'localhost'].includes(target.hostname);
    return isReachable ? null : failure(403, 'EFORBIDDENURL', `The URL \`${target.href}\` is not allowed.`);
  }

  #quotaHeaders(): OutgoingHttpHeaders {
    const { quota = 46_000 } = this.#setup;
    return {
      'x-rate-limit-limit': quota,
      'x-rate-limit-remaining': quota - this.#used,
      'x-rate-limit-reset': QUOTA_RESET,
    };
  }

  async #capture(query: URLSearchParams, headers: IncomingHttpHeaders): Promise<Reply> {
    this.#active++;
    try {
      const { png, url, ...target } = await this.#render(query, headers);
      const place = query.get('meta') === 'false' ? 'none' : (this.#setup.targetFields ?? 'top');
      const screenshot = { url: this.#publish(png), type: 'png', size: png.length };
      const data = { url, screenshot, ...(place === 'data' && target) };
      return { status: 200, body: { status: 'success', data, ...(place === 'top' && target) } };
    } catch {
      return failure(500, 'EFATAL', 'The target URL could not be resolved.');
    } finally {
      this.#active--;
    }
  }

  async #render(query: URLSearchParams, headers: IncomingHttpHeaders): Promise<Rendering> {
    const { image } = this.#setup;
    if (image) {
      await sleep(Number(query.get('waitForTimeout')));
      return { png: Buffer.from(image), url: query.get('url') ?? '', statusCode: 200, redirects: [] };
    }
    const forwarded = Object.entries(headers)
      .filter(([name]) => name.startsWith('x-api-header-'))
      .map(([name, value]) => [name.replace('x-api-header-', ''), String(value)] as const);
    this.#browser ??= launchEngine();
    return render(await this.#browser, query, Object.fromEntries(forwarded));
  }
}

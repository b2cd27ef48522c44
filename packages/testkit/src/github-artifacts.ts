// A stand-in for the runner's artifact and cache services and the blob store behind them, as @actions' packages speak to them.
import { buffer } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { listen, type LoopbackServer } from './server.ts';

export interface ArtifactService extends LoopbackServer {
  /** What the runner gives a step. */
  env: Record<string, string>;
  /** The files of each finished artifact, by its name. */
  artifacts: Map<string, Record<string, Uint8Array>>;
  /** The finished entries of the cache, oldest first. */
  caches: CacheEntry[];
}

interface CacheEntry {
  key: string;
  /** A digest of the paths that it was made from. */
  version: string;
}

export async function startArtifactService(): Promise<ArtifactService> {
  const artifacts: ArtifactService['artifacts'] = new Map();
  const blocks = new Map<string, Buffer>();
  const blobs = new Map<string, Buffer>();

  const caches: CacheEntry[] = [];

  function answerForCache(method: string, asked: CacheEntry & { restore_keys?: string[] }): object {
    const addressOf = ({ key }: CacheEntry): string => `${server.url}/account/caches/${key}`;
    const alike = caches.filter(({ version }) => version === asked.version);
    if (method === 'GetCacheEntryDownloadURL') {
      const prefixes = [asked.key, ...(asked.restore_keys ?? [])];
      const found = alike.findLast(({ key }) => prefixes.some((prefix) => key.startsWith(prefix)));
      return found ? { ok: true, signed_download_url: addressOf(found), matched_key: found.key } : { ok: false };
    }
    if (alike.some(({ key }) => key === asked.key)) return { ok: false };
    if (method === 'CreateCacheEntry') return { ok: true, signed_upload_url: addressOf(asked) };
    return { ok: true, entry_id: String(caches.push({ key: asked.key, version: asked.version })) };
  }

  function answer(url: URL, body: Buffer): [status: number, body?: object] {
    if (url.pathname.includes('.CacheService/'))
      return [200, answerForCache(url.pathname.replace(/.*\//, ''), JSON.parse(body.toString()))];
    if (url.pathname.startsWith('/twirp/')) {
      const { name } = JSON.parse(body.toString()) as { name: string };
      if (artifacts.has(name)) return [409, { msg: 'an artifact with this name already exists on the workflow run' }];
      const blob = `/account/container/${name}`;
      if (url.pathname.endsWith('/CreateArtifact')) return [200, { ok: true, signed_upload_url: server.url + blob }];
      artifacts.set(name, unzipSync(blobs.get(blob)!));
      return [200, { ok: true, artifact_id: String(artifacts.size) }];
    }
    const blockId = url.searchParams.get('blockid');
    if (blockId) blocks.set(blockId, body);
    else if (!url.searchParams.has('comp')) blobs.set(url.pathname, body);
    else {
      const listed = [...body.toString().matchAll(/<Latest>(.+?)<\/Latest>/g)];
      blobs.set(url.pathname, Buffer.concat(listed.map(([, id]) => blocks.get(id!)!)));
    }
    return [201];
  }

  const server = await listen((request, response) => {
    void buffer(request).then((body) => {
      if (request.method === 'GET') return void response.end(blobs.get(request.url!));
      const [status, json] = answer(new URL(request.url!, server.url), body);
      response.writeHead(status).end(json && JSON.stringify(json));
    });
  });
  const claims = Buffer.from(JSON.stringify({ scp: 'Actions.Results:run-id:job-id' })).toString('base64url');
  const env = {
    ACTIONS_RESULTS_URL: server.url,
    ACTIONS_RUNTIME_TOKEN: `e30.${claims}.sig`,
    ACTIONS_CACHE_SERVICE_V2: 'true',
  };
  return { ...server, artifacts, caches, env };
}

// A stand-in for the runner's artifact service and the blob store behind it, as @actions/artifact speaks to them.
import { buffer } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { listen, type LoopbackServer } from './server.ts';

export interface ArtifactService extends LoopbackServer {
  /** What the runner gives a step. */
  env: Record<string, string>;
  /** The files of each finished artifact, by its name. */
  artifacts: Map<string, Record<string, Uint8Array>>;
}

export async function startArtifactService(): Promise<ArtifactService> {
  const artifacts: ArtifactService['artifacts'] = new Map();
  const blocks = new Map<string, Buffer>();
  const blobs = new Map<string, Buffer>();

  function answer(url: URL, body: Buffer): [status: number, body?: object] {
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
    else {
      const listed = [...body.toString().matchAll(/<Latest>(.+?)<\/Latest>/g)];
      blobs.set(url.pathname, Buffer.concat(listed.map(([, id]) => blocks.get(id!)!)));
    }
    return [201];
  }

  const server = await listen((request, response) => {
    void buffer(request).then((body) => {
      const [status, json] = answer(new URL(request.url!, server.url), body);
      response.writeHead(status).end(json && JSON.stringify(json));
    });
  });
  const claims = Buffer.from(JSON.stringify({ scp: 'Actions.Results:run-id:job-id' })).toString('base64url');
  return { ...server, artifacts, env: { ACTIONS_RESULTS_URL: server.url, ACTIONS_RUNTIME_TOKEN: `e30.${claims}.sig` } };
}

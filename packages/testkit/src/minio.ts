import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { condaTool } from './conda-tool.ts';
import { listen } from './server.ts';

export interface Minio {
  /** As the Action's `s3-config` takes it. */
  config: { accessKeyId: string; secretAccessKey: string; bucket: string; endpoint: string };
  close(): Promise<void>;
}

export const findMinio = (): string | null => condaTool('minio', 'minio-server');

/** A real MinIO on loopback, with one private bucket. */
export async function startMinio(program: string): Promise<Minio> {
  const placeholder = await listen(() => undefined);
  await placeholder.close();
  const config = {
    accessKeyId: 'difftool-key-id',
    secretAccessKey: 'difftool-secret-access-key',
    bucket: 'screenshots',
    endpoint: placeholder.url,
  };
  const home = mkdtempSync(path.join(tmpdir(), 'difftool-minio-'));
  // MinIO takes each folder on its drive for a bucket.
  mkdirSync(path.join(home, 'data', config.bucket), { recursive: true });
  const server = spawn(program, ['server', '--quiet', '--address', new URL(config.endpoint).host, 'data'], {
    cwd: home,
    stdio: 'ignore',
    env: {
      HOME: home,
      MINIO_ROOT_USER: config.accessKeyId,
      MINIO_ROOT_PASSWORD: config.secretAccessKey,
      MINIO_BROWSER: 'off',
      MINIO_UPDATE: 'off',
    },
  });
  const closed = once(server, 'close');
  const close = async (): Promise<void> => {
    server.kill('SIGKILL');
    await closed;
    rmSync(home, { recursive: true, force: true });
  };
  while (!(await fetch(`${config.endpoint}/minio/health/cluster`).catch(() => null))?.ok) {
    if (server.exitCode !== null) throw new Error(`MinIO stopped with the exit code ${server.exitCode}.`);
    await sleep(100);
  }
  return { config, close };
}

import { existsSync } from 'node:fs';
import { opendir, realpath } from 'node:fs/promises';
import { codeOf, UserError } from '../../util/errors.ts';
import { reasonOf } from '../../util/files/read.ts';
import { resolvePlaces } from '../../options/places.ts';
import { integer } from '../../util/values.ts';
import type { ViewOptions } from './server.ts';

export async function viewOptions(
  dir: string | undefined,
  flags: { port?: string; allowOrigin?: string[]; baseline?: string },
): Promise<ViewOptions> {
  const named = dir ?? (await usualOutput());
  return {
    port: readPort(flags.port ?? '0'),
    allowedOrigins: (flags.allowOrigin ?? []).map(readOrigin),
    folder: named === null ? null : await readFolder(named),
    // As for `approve`, a config's baseline does not count: the run knows its own.
    approving: await resolvePlaces({ baseline: flags.baseline }, { findConfig: false }),
  };
}

async function usualOutput(): Promise<string | null> {
  const { out } = await resolvePlaces({}, {});
  return existsSync(out) ? out : null;
}

function readPort(written: string): number {
  const { data, error } = integer(0, 65_535).safeParse(written);
  if (error) throw new UserError(`--port cannot be ${JSON.stringify(written)}.`, error.issues[0]?.message ?? '');
  return data;
}

function readOrigin(written: string): string {
  const url = URL.parse(written);
  if (url && /^https?:$/.test(url.protocol) && !url.hostname.includes('*')) return url.origin;
  throw new UserError(
    `--allow-origin cannot be ${JSON.stringify(written)}.`,
    'Name the site that hosts the viewer, such as https://viewer.example.com. Repeat the flag for several.',
  );
}

async function readFolder(dir: string): Promise<string> {
  try {
    await (await opendir(dir)).close();
    return await realpath(dir);
  } catch (cause) {
    const reason = codeOf(cause) === 'ENOTDIR' ? 'it is not a folder' : reasonOf(cause);
    throw new UserError(`Cannot serve ${dir}: ${reason}.`, "Name a run's output folder, or a folder of images.", {
      cause,
    });
  }
}

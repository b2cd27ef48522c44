import { existsSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../util/errors.ts';
import type { Options } from '../options/schema.ts';
import { MANIFEST_FILE } from '../store/shots/names.ts';
import { withScheme } from '../util/address.ts';
import { formatOfName } from '../util/image-format.ts';
import { emptySide } from './image.ts';
import { openSide } from './open.ts';
import { placeOf } from './place.ts';
import { splitPrefix } from '../model/side-prefix.ts';
import type { Side, StoredSide } from '../model/side.ts';

/** Opens a baseline, which need not exist yet. A new or empty folder takes the form that suits head. */
export async function openBaseline(
  written: string,
  headKind: Side['kind'],
  options: Options,
  signal: AbortSignal,
): Promise<StoredSide> {
  const { rest } = splitPrefix(written);
  const place = placeOf('base', path.basename(rest) === MANIFEST_FILE ? path.dirname(rest) : rest, options);
  const folderKind = headKind === 'folder' ? 'folder' : 'manifest';
  const isLocal = !withScheme(written) && !rest.startsWith('git:');
  if (isLocal && !existsSync(place.real)) {
    return emptySide(place, formatOfName(written) ? 'image' : folderKind, 'a baseline that does not exist yet');
  }
  const side = await openSide('base', written, options, signal);
  if (side.kind === 'live') {
    await side.close();
    throw new UserError(
      `--baseline ${side.label} is ${side.readAs}.`,
      'A baseline is a folder of shots or one PNG file. Give a site with --base.',
    );
  }
  if (side.kind === 'folder' && side.shots.length === 0 && side.root)
    return emptySide(place, folderKind, 'an empty baseline');
  if (side.root) return { ...side, readAs: `a baseline: ${side.readAs}` };
  const notes = options.overwrite === 'false' ? [] : [`${side.label} is read-only, so --overwrite replaces nothing.`];
  return { ...side, readAs: `a baseline that cannot be written: ${side.readAs}`, notes: [...side.notes, ...notes] };
}

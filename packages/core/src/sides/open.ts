import { existsSync } from 'node:fs';
import path from 'node:path';
import { PREFIX_ADVICE, splitPrefix } from '../model/side-prefix.ts';
import type { Side } from '../model/side.ts';
import type { SideName } from '../model/summary.ts';
import type { Options } from '../options/schema.ts';
import { MANIFEST_FILE } from '../store/shots/names.ts';
import { withoutSecrets, withScheme } from '../util/address.ts';
import { UserError } from '../util/errors.ts';
import { isFile, isFolder, realPathOf } from '../util/files/paths.ts';
import { listFiles } from '../util/files/walk.ts';
import { openBuiltSite } from './built-site.ts';
import { checkOutToTemp } from './git/index.ts';
import { isImageName, openImage } from './image.ts';
import { openLiveSite } from './live-site.ts';
import { openManifest } from './manifest.ts';
import { type Place, placeOf } from './place.ts';
import { openRemoteImage } from './remote-image.ts';
import { openShotFolder } from './shot-folder.ts';

/** Works out what kind of side the user wrote, and opens it. */
export async function openSide(name: SideName, written: string, options: Options, signal: AbortSignal): Promise<Side> {
  const { prefix, rest } = splitPrefix(written);
  if (rest.startsWith('git:')) return openFromGit(name, rest, prefix, options);
  const address = prefix ? null : withScheme(written);
  if (address === null) return openPlace(placeOf(name, rest, options), prefix, options);
  if (!/[^/]\/[^/]*\.(png|jpe?g|webp)$/i.test(withoutSecrets(address))) return openLiveSite(name, address);
  return openRemoteImage(name, address, options, signal);
}

async function openFromGit(name: SideName, spec: string, prefix: string | undefined, options: Options): Promise<Side> {
  const copy = await checkOutToTemp(spec, options.cwd);
  try {
    const real = realPathOf(copy.path);
    const original = copy.original === null ? null : placeOf(name, copy.original, options);
    const skip = original?.skip ? path.join(real, path.relative(original.real, original.skip)) : null;
    const side = await openPlace({ name, label: spec, real, skip, otherSide: null }, prefix, options);
    const fromGit = {
      readAs: `${side.readAs}, from git`,
      inputs: original ? side.inputs.map((input) => path.join(original.real, path.relative(real, input))) : [],
      close: () => side.close().finally(() => copy.close()),
    };
    return side.kind === 'live' ? { ...side, ...fromGit } : { ...side, ...fromGit, root: null };
  } catch (error) {
    await copy.close();
    throw error;
  }
}

async function openPlace(place: Place, prefix: string | undefined, options: Options): Promise<Side> {
  const { name, label, real } = place;
  if (!existsSync(real)) {
    const shown = withoutSecrets(label);
    const remedy =
      /^[\w-]+(\.[\w-]+)+(\/|$)/.test(shown) && !/\.(png|jpe?g|webp|json)$/i.test(shown)
        ? `For a site, write https://${shown}.`
        : 'A side is an http(s) address, a built site, a PNG file, a folder of them, or saved shots.';
    throw new UserError(`Cannot read ${name} ${shown}: there is no such file or folder.`, remedy);
  }
  if (isFolder(real)) return openFolder(place, prefix, options);
  if (prefix) throw new UserError(`${prefix}${label} is a file.`, PREFIX_ADVICE);
  if (isImageName(label)) return openImage(place);
  const saved = /\.json$/i.test(label) ? await openManifest(place, real, false) : null;
  if (saved) return saved;
  throw new UserError(
    `Cannot read ${name} ${label}: it is neither a PNG file nor a manifest of shots.`,
    `For a page, name its folder. ${PREFIX_ADVICE}`,
  );
}

async function openFolder(place: Place, prefix: string | undefined, options: Options): Promise<Side> {
  const manifest = path.join(place.real, MANIFEST_FILE);
  const hasIndex = isFile(path.join(place.real, 'index.html'));
  // A web app has a manifest.json of its own, and it need not be valid.
  const saved = !prefix && isFile(manifest) ? await openManifest(place, manifest, hasIndex) : null;
  if (saved) return saved;
  if (prefix === 'site:' || (!prefix && hasIndex)) return openBuiltSite(place, options);
  const listing = listFiles(place.real, place.skip);
  const page = prefix ? undefined : listing.files.find((file) => /\.html?$/i.test(file));
  if (page === undefined) return openShotFolder(place, listing);
  throw new UserError(
    `Cannot tell what ${place.name} ${place.label} is: it holds HTML (${page}), but no index.html at its top.`,
    PREFIX_ADVICE,
  );
}

// A page may name any installed font, which a sample of the common ones would not show.
import { readdir, readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import type { Environment } from '../util/environment.ts';
import { sha256 } from '../util/files/hash.ts';

function placesOf(env: Environment): string[] {
  const home = env.HOME ?? homedir();
  if (process.platform === 'darwin') return ['/System/Library/Fonts', '/Library/Fonts', `${home}/Library/Fonts`];
  if (process.platform === 'win32') return [`${env.WINDIR}/Fonts`, `${env.LOCALAPPDATA}/Microsoft/Windows/Fonts`];
  return [
    '/etc/fonts',
    '/usr/share/fonts',
    '/usr/local/share/fonts',
    `${home}/.fonts`,
    `${home}/.fonts.conf`,
    `${env.XDG_DATA_HOME ?? `${home}/.local/share`}/fonts`,
    `${env.XDG_CONFIG_HOME ?? `${home}/.config`}/fontconfig`,
    ...[env.FONTCONFIG_FILE, env.FONTCONFIG_PATH].flatMap((place) => place?.split(path.delimiter) ?? []),
  ];
}

/** A digest of the installed fonts' names and sizes, and of their settings. Their dates differ between like machines. */
export async function systemFontsDigest(env: Environment): Promise<string> {
  const seen = new Set<string>();
  async function describe(place: string): Promise<string[]> {
    if (seen.has(place)) return [];
    seen.add(place);
    const stats = await stat(place);
    if (stats.isDirectory()) return describeAll((await readdir(place)).map((name) => path.join(place, name)));
    if (!place.endsWith('.conf')) return [`${place} ${stats.size}`];
    const settings = await readFile(place, 'utf8');
    const folders = [...settings.matchAll(/<dir>\s*(\/[^<]*?)\s*<\/dir>/g)].map(([, folder]) => folder!);
    return [`${place} ${settings}`, ...(await describeAll(folders))];
  }
  // Most of these places do not exist.
  const describeAll = async (places: string[]): Promise<string[]> =>
    (await Promise.all(places.map((place) => describe(place).catch(() => [])))).flat();
  return sha256((await describeAll(placesOf(env))).toSorted().join('\n'));
}

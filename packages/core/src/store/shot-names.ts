import { shotId, type ShotIdentity } from '../model/shot-id.ts';
import { sha256 } from '../util/files/hash.ts';
import { ROUTE_FILES, RUN_FILES } from './output/names.ts';

const LONGEST_NAME = 100;

const SHORTENED_TO = 60;

/** The name that microlinkhq/difftool gives a route's folder. */
const slugOf = (route: string): string =>
  route
    .replace(/^\/+|(?<!\/)\/+$/g, '')
    .replace(/[^A-Za-z0-9._-]+/g, '-')
    .toLowerCase() || 'root';

const OWN_FILES = new Set<string>([...Object.values(RUN_FILES), ...Object.values(ROUTE_FILES)]);

const isUsable = (name: string): boolean =>
  name.length <= LONGEST_NAME &&
  /[a-z\d]/.test(name) &&
  !OWN_FILES.has(name) &&
  // Windows drops a final dot and keeps these names for devices; archives and uploads leave hidden folders out.
  !/^\.|\.$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/.test(name);

/** A short name for a shot that is valid everywhere. `isTaken` says which names others have. */
export function nameFor(shot: ShotIdentity, suffixes: (string | null)[], isTaken: (name: string) => boolean): string {
  const name = [shot.route, shot.part, ...suffixes].flatMap((word) => (word ? [slugOf(word)] : [])).join('-');
  if (isUsable(name) && !isTaken(name)) return name;
  const stem =
    name
      .slice(0, SHORTENED_TO)
      .replaceAll('.', '-')
      .replace(/^-+|-+$/g, '') || 'page';
  return `${stem}-${sha256(shotId(shot)).slice(0, 10)}`;
}

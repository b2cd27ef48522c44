// Outside CI no commit says which run a shard belongs to. So each shard records what the whole of each side held.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Explorer } from '../../capture/provider.ts';
import type { Pair } from '../../model/pair.ts';
import type { RouteRecord } from '../../model/record.ts';
import type { LiveSide, Side, StoredShot } from '../../model/side.ts';
import type { Options } from '../../options/schema.ts';
import { ciCommit } from '../../plan/shard.ts';
import { sha256 } from '../../util/files/hash.ts';
import { isFolder } from '../../util/files/paths.ts';
import { listFiles } from '../../util/files/walk.ts';
import { git, gitRecords } from '../../util/git.ts';
import type { Session } from '../session.ts';
import { pathToLoad } from '../shots/get-side.ts';
import type { PairContext } from './context.ts';
import type { Prepared } from './prepare.ts';

/** By what they are of, such as `head` or `head /pricing`. */
type Digests = Record<string, string>;

interface Context {
  pairs: Pair[];
  session: Session;
  /** The real path of the output folder. */
  output: string;
  explorer: Partial<Explorer> | null;
}

const AT_ONCE = 8;
const MOST_PAGES = 500;
const MOST_BYTES = 32 * 2 ** 20;

/** What a run may itself have written since the last shard. */
const WRITTEN_BY_A_RUN = /\.(md|xml|txt|zip|log|snapshot\.gz)$|(manifest|history|summary)\.json$|report\.html$/;
const TIMES = /\d\d?:\d\d(:\d\d(\.\d+)?)?|\d{10,}|\d+ (second|minute|hour)s?/g;
const STYLE_OR_SCRIPT = /\b(?:href|src)=["']?([^"'\s>]+\.(?:css|m?js)\b[^"'\s>]*)/g;

const digestOf = (parts: unknown): string => sha256(JSON.stringify(parts)).slice(0, 12);

/** Null when this is no shard, or when a commit names its run. */
export async function digestsForShard(
  { sides, plan, output }: Prepared,
  { provider }: PairContext,
  session: Session,
): Promise<Digests | null> {
  if (!session.options.shard || ciCommit(session.options)) return null;
  const context = { pairs: plan.pairs, session, output: output.root, explorer: provider as Partial<Explorer> | null };
  return { ...(await digestsOf(sides.base, context)), ...(await digestsOf(sides.head, context)) };
}

/** A shard that may have saved references has itself changed what the next one finds. */
export function withoutWrittenBaseline(
  { base, ...others }: Digests,
  records: RouteRecord[],
  options: Options,
): Digests {
  const maySave =
    options.baseline !== undefined && records.some(({ status }) => status === 'added' || options.overwrite !== 'false');
  return { ...others, ...(base && !maySave && { base }) };
}

async function digestsOf(side: Side, context: Context): Promise<Digests> {
  const { session, output } = context;
  if (side.kind !== 'live') return { [side.name]: digestOf(await session.each(side.shots, AT_ONCE, hashOfShot)) };
  const [folder] = side.inputs;
  if (folder && isFolder(folder))
    return { [side.name]: await digestOfFiles(folder, listFiles(folder, output).files, session) };
  return { ...(await answersOf(side, context)), ...(await workTreeBehind(side, session)) };
}

const hashOfShot = async (shot: StoredShot): Promise<unknown> => [
  shot.route,
  shot.entry?.image?.sha256 ??
    (await shot.load().then(
      ({ png }) => sha256(png),
      () => null,
    )),
];

async function digestOfFiles(root: string, names: string[], session: Session): Promise<string> {
  const hashOf = async (name: string): Promise<unknown> => [
    name,
    await readFile(path.join(root, name)).then(sha256, () => null),
  ];
  return digestOf(
    await session.each(
      names.filter((name) => !WRITTEN_BY_A_RUN.test(name)),
      AT_ONCE,
      hashOf,
    ),
  );
}

/** A development server on this machine sends the same pages whatever the sources that they go on to load. */
async function workTreeBehind({ name, target }: LiveSide, session: Session): Promise<Digests> {
  if (!/^(localhost|127\.[\d.]+|\[::1\])$/.test(target.url.hostname)) return {};
  try {
    const { cwd } = session.options;
    const edited = await gitRecords(['diff', 'HEAD', '--name-only', '--relative', '-z'], cwd);
    const sources = await digestOfFiles(
      cwd,
      edited.filter((file) => !file.endsWith('.png')),
      session,
    );
    return { [`${name}'s git work tree`]: digestOf([await git(['rev-parse', 'HEAD'], cwd), sources]) };
  } catch {
    return {};
  }
}

/** The site's pages, each with its own style sheets and scripts. One that differs from request to request is left out. */
async function answersOf(side: LiveSide, { pairs, session, explorer }: Context): Promise<Digests> {
  const read = async (url: string): Promise<string | undefined> => {
    const answer = await explorer?.fetch?.(side.name, url, MOST_BYTES).catch(() => undefined);
    return answer && answer.status < 400 ? new TextDecoder().decode(answer.body).replaceAll(TIMES, '') : undefined;
  };
  const digests: Digests = {};
  const record = async (name: string, url: string): Promise<string> => {
    const [text, again] = [await read(url), await read(url)];
    if (text !== undefined && text === again) digests[`${side.name}'s ${name}`] = digestOf(text);
    return text ?? '';
  };
  const pages = new Map(pairs.map((pair) => [pair.route, side.target.urlOf(pathToLoad(side.name, pair))]));
  const linked = await session.each([...pages].slice(0, MOST_PAGES), AT_ONCE, async ([route, url]) =>
    [...(await record(route, url)).matchAll(STYLE_OR_SCRIPT)].flatMap(([, link]) => URL.parse(link!, url) ?? []),
  );
  const files = new Map(
    linked
      .flat()
      .filter((url) => url.origin === side.target.url.origin)
      .map((url) => [url.pathname, url.href]),
  );
  await session.each([...files], AT_ONCE, ([name, url]) => record(name, url));
  return Object.fromEntries(Object.entries(digests).sort(([a], [b]) => (a < b ? -1 : 1)));
}

import type { Explorer } from '../capture/provider.ts';
import type { Pair, UnnamedPair } from '../model/pair.ts';
import { PREFIX_ADVICE } from '../model/side-prefix.ts';
import type { Side } from '../model/side.ts';
import type { Options } from '../options/schema.ts';
import { UserError } from '../util/errors.ts';
import { routeFilter } from './find/filter.ts';
import { withFolders } from './folder-names.ts';
import { planLivePairs } from './live-pairs.ts';
import { checkPairCount } from './pair-limit.ts';
import { withSecretsApart } from './route-secrets.ts';
import { planStoredPairs } from './stored-pairs.ts';

export interface Plan {
  pairs: Pair[];
  notes: string[];
}

/** The pairs and their folders, the same on every machine. `sides` is base and head, or one side to capture. */
export async function makePlan(sides: Side[], options: Options, explorer: () => Promise<Explorer>): Promise<Plan> {
  const live = sides.filter((side) => side.kind === 'live');
  const [stored, otherStored] = sides.filter((side) => side.kind !== 'live');
  const planned =
    stored && otherStored
      ? { pairs: planStoredPairs(stored, otherStored, options), notes: notesOnIdleOptions(options) }
      : await planLivePairs(live, stored, options, explorer);
  const { pairs, notes } = limited(await filtered(planned.pairs, options), options);

  if (pairs.length === 0) {
    const cause =
      planned.pairs.length > 0
        ? '--include and --exclude leave no route'
        : `${sides.map((side) => side.label).join(' and ')} hold no shots that were asked for`;
    throw new UserError(`There is nothing to compare: ${cause}.`, 'Check the sides and the filters.');
  }
  checkPairCount(pairs.length);
  return {
    pairs: withFolders(live.length > 0 ? pairs.map((pair) => withSecretsApart(pair, options)) : pairs),
    notes: [...sides.flatMap((side) => side.notes), ...planned.notes, ...notes],
  };
}

const NEED_A_PAGE = ['mask', 'hide', 'element', 'sitemap', 'crawl', 'storybook'] as const;

/** Not an error, since the config that took the shots may be the one that compares them. */
function notesOnIdleOptions(options: Options): string[] {
  const idle = NEED_A_PAGE.filter((name) => [options[name]].flat().some(Boolean)).map((name) => `--${name}`);
  return idle.length > 0 ? [`Not applied, since both sides are files: ${idle.join(', ')}.`] : [];
}

export function checkPairable(base: Side, head: Side): void {
  const kinds = [base.kind, head.kind];
  if (base.kind === head.kind || (kinds.includes('live') && !kinds.includes('folder'))) return;
  throw new UserError(
    `Cannot pair base ${base.label} (${base.readAs}) with head ${head.label} (${head.readAs}).`,
    `${PREFIX_ADVICE} One image pairs with another .png file or a site; a site also pairs with a site, or with the shots that \`difftool capture\` saves.`,
  );
}

async function filtered(pairs: UnnamedPair[], { include, exclude }: Options): Promise<UnnamedPair[]> {
  if (include.length + exclude.length === 0) return pairs;
  const isWanted = routeFilter(include, exclude);
  return pairs.filter((pair) => isWanted(pair.route));
}

/** The default of `--max-routes` bounds only the finding of routes; one that the user set bounds every kind. */
function limited(pairs: UnnamedPair[], options: Options): { pairs: UnnamedPair[]; notes: string[] } {
  const routes = [...new Set(pairs.map((pair) => pair.route))];
  if (!options.given.has('maxRoutes') || routes.length <= options.maxRoutes) return { pairs, notes: [] };
  const kept = new Set(routes.slice(0, options.maxRoutes));
  return {
    pairs: pairs.filter((pair) => kept.has(pair.route)),
    notes: [`Only the first ${kept.size} of ${routes.length} routes were taken: that is the limit of --max-routes.`],
  };
}

// Which shots of a run `approve` takes. Each flag may repeat, and different flags narrow each other.
import { approvalId } from '../../model/review.ts';
import type { RouteResult } from '../../model/summary.ts';
import { VARIANT_AXES, type VariantAxis, viewportLabel } from '../../model/variant.ts';
import { lostMostShots } from '../../conclude/gates.ts';
import type { Options } from '../../options/schema.ts';
import { routeFilter } from '../../plan/find/filter.ts';
import { finderAmong } from '../../plan/stored-pairs.ts';
import type { FinishedRun } from '../../store/output/read-summary.ts';
import { UserError } from '../../util/errors.ts';
import { kebabCase } from '../../util/text.ts';

/** The ways to pick shots that are no options of a run. */
export interface Picks {
  /** Ids of causes. A shot is taken only if all its changes are due to them. */
  cause?: string | string[];
  /** Names of states. An empty one means a route's state that has none. */
  name?: string | string[];
  /** The ids that the report's command gives the shots which were accepted in it. */
  shots?: string | string[];
}

type Filters = Pick<Options, 'given' | 'routes' | VariantAxis>;

const MOST_LISTED = 8;

export function chooseShots(
  run: Pick<FinishedRun, 'summary' | 'label'>,
  picks: Picks,
  options: Filters,
): { chosen: RouteResult[]; heldBack: RouteResult[] } {
  const { summary, label } = run;
  const causes = [picks.cause ?? []].flat();
  const sets = [
    options.given.has('routes') && atRoutes(run, options),
    picks.shots !== undefined && withIds(run, listOf(picks.shots)),
    picks.name !== undefined && having(run, 'name', [picks.name].flat(), ({ part }) => [part ?? '']),
    picks.cause !== undefined && having(run, 'cause', causes, causesOf),
    ...VARIANT_AXES.filter((axis) => options.given.has(axis)).map((axis) => {
      const values = axis === 'viewport' ? options.viewport.map(viewportLabel) : options[axis];
      return having(run, kebabCase(axis), values, (route) => (route[axis] === null ? [] : [route[axis]]));
    }),
  ].filter((set) => set !== false);

  const areNamed = options.given.has('routes') || picks.shots !== undefined;
  const matching = summary.routes.filter((route) => sets.every((set) => set.has(route)));
  if (sets.length > 0 && matching.length === 0)
    throw new UserError(`No shot of the run in ${label} matches all of these flags.`, 'Leave one of them out.');
  const loss = lostMostShots(summary.routes);
  if (loss && !areNamed && matching.some(({ status }) => status === 'removed')) {
    const effect =
      loss.lost === loss.onBase ? 'empty the baseline' : `drop ${loss.lost} of its ${loss.onBase} references`;
    throw new UserError(
      `Head lacks most routes of the run in ${label}, so approving it would ${effect}.`,
      'Check that head is whole. To drop references all the same, name them with --routes, which takes globs.',
    );
  }

  const hasOtherChanges = ({ changes }: RouteResult): boolean =>
    causes.length > 0 &&
    changes.some((change) => change.causes.length === 0 || change.causes.some((id) => !causes.includes(id)));
  return { chosen: matching.filter((route) => !hasOtherChanges(route)), heldBack: matching.filter(hasOtherChanges) };
}

const listOf = (written: string | string[] = []): string[] =>
  [written].flat().flatMap((text) => text.match(/[^\s,]+/g) ?? []);

const causesOf = ({ changes }: RouteResult): string[] => changes.flatMap((change) => change.causes);

/** The routes that have one of the values. A value that none has is a mistake, and so is giving none. */
function having(
  { summary, label }: Pick<FinishedRun, 'summary' | 'label'>,
  flag: string,
  values: string[],
  valuesOf: (route: RouteResult) => string[],
): Set<RouteResult> {
  const known = [...new Set(summary.routes.flatMap(valuesOf))];
  const unknown = values.length === 0 ? '' : values.find((value) => !known.includes(value));
  if (unknown === undefined)
    return new Set(summary.routes.filter((route) => valuesOf(route).some((value) => values.includes(value))));
  const listed = known.slice(0, MOST_LISTED).map((value) => JSON.stringify(value));
  throw new UserError(
    `No shot of the run in ${label} matches --${flag} ${JSON.stringify(unknown)}.`,
    known.length > 0 ? `It has ${listed.join(', ')}${known.length > MOST_LISTED ? ' and more' : ''}.` : 'It has none.',
  );
}

function withIds({ summary, label }: Pick<FinishedRun, 'summary' | 'label'>, ids: string[]): Set<RouteResult> {
  const byId = new Map(summary.routes.map((route) => [approvalId(route), route]));
  const unknown = ids.find((id) => !byId.has(id));
  if (unknown === undefined) return new Set(ids.map((id) => byId.get(id)!));
  throw new UserError(
    `The run in ${label} has no shot ${unknown}, so it is not the run that was reviewed.`,
    'Open its report, and copy the command again.',
  );
}

/** A route that is spelled exactly is never read as a glob, so `/blog/[slug]` means that page alone. */
function atRoutes({ summary, label }: Pick<FinishedRun, 'summary' | 'label'>, { routes }: Filters): Set<RouteResult> {
  if (routes.length === 0)
    throw new UserError('The list of routes is empty.', 'Name a route, or leave --routes out to approve all.');
  const spelled = finderAmong(summary.routes, !summary.routes.some((route) => route.viewport));
  const matching = (glob: string): RouteResult[] => {
    const matches = routeFilter([glob], []);
    return /[*{[]/.test(glob) ? summary.routes.filter(({ route }) => matches(route)) : [];
  };
  return new Set(
    routes.flatMap(({ path, name }) => {
      const found = (spelled(path) ?? matching(path)).filter(({ part }) => name === undefined || part === name);
      if (found.length > 0) return found;
      throw new UserError(
        `The run in ${label} has no route "${path}".`,
        `Its routes look like "${summary.routes[0]?.route}".`,
      );
    }),
  );
}

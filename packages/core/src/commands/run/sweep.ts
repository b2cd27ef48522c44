// `--sweep`: finds the widths at which a route has new defects, and adds a shot there to confirm and show them.
import { keyOf, type Stretch, sweepWidths } from '../../explain/defects/sweep.ts';
import type { Pair } from '../../model/pair.ts';
import type { RecordedDefect, RouteRecord } from '../../model/record.ts';
import type { ResizablePage } from '../../model/resizable-page.ts';
import { ShotError } from '../../model/shot-error.ts';
import type { LiveSide } from '../../model/side.ts';
import { plainViewport } from '../../model/variant.ts';
import { runVerdict, wasCompared } from '../../model/verdict.ts';
import type { RouteFiles } from '../../store/output/folder.ts';
import { UserError } from '../../util/errors.ts';
import { requestFor } from '../shots/get-side.ts';
import { comparePair } from './compare-pair.ts';
import type { PairContext } from './context.ts';

const MOST_SHOTS = 6;

/** Gives a pair's record, and after it those that sweeping its route adds. */
export type Sweeper = (pair: Pair, record: RouteRecord) => Promise<RouteRecord[]>;

/** `plan` is the whole run's, so that every shard agrees on which pair sweeps a route. */
export function createSweeper(plan: Pair[], context: PairContext): Sweeper {
  const { options, sides, provider } = context;
  if (!options.sweep) return async (_, record) => [record];
  if (options.defects === 'off')
    throw new UserError('--sweep looks for defects, which --defects off turns off.', 'Leave one of them out.');
  if (sides.base.kind !== 'live' || sides.head.kind !== 'live' || !provider?.resize) {
    throw new UserError(
      '--sweep lays both sides out at many widths, which it cannot do with saved shots, images or Microlink.',
      'Compare two live or built sites with the local browser, or leave --sweep out.',
    );
  }
  // The colour scheme seldom changes a layout, and a language or an engine often does.
  const routes = Map.groupBy(plan, ({ route, part, variant }) =>
    JSON.stringify([route, part, variant?.locale, variant?.engine]),
  );
  const widthOf = ({ variant }: Pair): number => variant!.viewport.width;
  const shotAt = new Map(
    [...routes.values()].map((pairs) => [pairs.toSorted((a, b) => widthOf(b) - widthOf(a))[0], pairs.map(widthOf)]),
  );

  return async (pair, record) => {
    const taken = shotAt.get(pair);
    if (!taken || !wasCompared(record)) return [record];
    const withPage =
      (side: LiveSide) =>
      <Result>(use: (page: ResizablePage) => Promise<Result>): Promise<Result> =>
        provider.resize!(requestFor(side, atWidth(pair, widthOf(pair))), use);
    try {
      const [withBase, withHead] = [withPage(sides.base as LiveSide), withPage(sides.head as LiveSide)];
      const stretches = await withHead((head) => sweepWidths(head, withBase, pair.limits.defectKinds));
      return await withShots(pair, record, stretches, taken, context);
    } catch (error) {
      if (!(error instanceof ShotError)) throw error;
      const verdict = runVerdict([record, { verdict: 'warning' }], false);
      return [
        { ...record, verdict, notes: [...record.notes, `Its other widths could not be swept: ${error.message}`] },
      ];
    }
  };
}

/** Nobody asked for its pixels at this width, so only defects count against it. */
function atWidth(pair: Pair, width: number): Pair {
  const variant = pair.variant!;
  const { height, scale } = variant.viewport;
  return {
    ...pair,
    variant: { ...variant, viewport: plainViewport(width, height, scale) },
    limits: { ...pair.limits, threshold: 1, warningThreshold: 1 },
    folder: `${pair.folder === '.' ? '' : `${pair.folder}/`}at-${width}px`,
  };
}

const holds = ({ from, to }: Stretch, width: number): boolean => from <= width && width <= to;

/** Gives the widths to those of a shot's defects that the sweep found, and takes their stretches off the list. */
function withWidths(record: RouteRecord, width: number, all: Stretch[], open: Set<Stretch>): RouteRecord {
  const defects = record.defects.map((defect): RecordedDefect => {
    const stretch = all.find((each) => each.key === keyOf(defect) && holds(each, width));
    if (!stretch) return defect;
    open.delete(stretch);
    const { from, to } = stretch;
    const range = from === to ? `at ${from} px` : `from ${from} to ${to} px`;
    const atWidthAlone = new RegExp(`at ${width} px(?!.*at ${width} px)`);
    const description = atWidthAlone.test(defect.description)
      ? defect.description.replace(atWidthAlone, range)
      : `${defect.description} ${range}`;
    return { ...defect, description, widths: { from, to } };
  });
  return { ...record, defects };
}

async function withShots(
  pair: Pair,
  record: RouteRecord,
  stretches: Stretch[],
  taken: number[],
  context: PairContext,
): Promise<RouteRecord[]> {
  const open = new Set(stretches);
  const ownWidth = pair.variant!.viewport.width;
  const own = withWidths(record, ownWidth, stretches, open);
  const added: RouteRecord[] = [];
  const isFree = (width: number): boolean => !taken.includes(width);
  for (let shots = 0; open.size > 0 && shots < MOST_SHOTS; shots++) {
    const [first] = open as Set<Stretch> & [Stretch];
    open.delete(first);
    // Where the most of them are at once, so that one shot does for all.
    const sharing = (width: number): number => [...open].filter((stretch) => holds(stretch, width)).length;
    const [width] = [...first.measured, first.from, first.to].filter(isFree).sort((a, b) => sharing(b) - sharing(a));
    if (width === undefined) continue;
    const swept = atWidth(pair, width);
    let files: RouteFiles | undefined;
    const shot = await comparePair(swept, {
      ...context,
      output: { writeRouteFiles: async (_, made) => void (files = made) },
    });
    if (shot.error) throw new ShotError(shot.error.side, shot.error.code, `At ${width} px: ${shot.error.message}`);
    const wasOpen = [first, ...open];
    const confirmed = withWidths(shot, width, stretches, open);
    for (const stretch of open) if (holds(stretch, width)) open.delete(stretch);
    const isNews = wasOpen.some(
      (stretch) => holds(stretch, width) && shot.defects.some((defect) => keyOf(defect) === stretch.key),
    );
    if (!isNews) continue;
    if (files) await context.output.writeRouteFiles(swept.folder, files);
    added.push({ ...confirmed, swept: true });
  }
  const notes =
    open.size > 0
      ? [`The sweep took ${MOST_SHOTS} shots, and left ${open.size} more possible defects unconfirmed.`]
      : [];
  return [{ ...own, notes: [...own.notes, ...notes] }, ...added];
}

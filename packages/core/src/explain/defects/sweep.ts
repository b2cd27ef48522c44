// Looks for new defects between the viewports, by layout alone. A shot has yet to confirm what it finds.
import type { Snapshot } from '@difftool/injected';
import { type DefectKind, SWEEP_WIDTHS } from '../../model/defects.ts';
import type { ResizablePage } from '../../model/resizable-page.ts';
import { matchSnapshots } from '../match.ts';
import { shortSelector } from '../selectors.ts';
import { findClipped } from './clipped.ts';
import { aloneOf, sidesOf, suspectsOf } from './index.ts';
import { holderOf } from './lost-control.ts';
import { findSidewaysScroll, findStickingOut } from './overflow.ts';
import { findOverlaps } from './overlap.ts';
import type { Part } from './parts.ts';
import { placeOf } from './sides.ts';

/** A suspect, with the widths from and to which it is one. */
export interface Stretch {
  /** As `keyOf` gives it. */
  key: string;
  from: number;
  to: number;
  /** The widths in it that were measured. */
  measured: number[];
}

/** No wider stretch is left between two measurements. */
const WIDEST_GAP = 240;
const MOST_BREAKPOINTS = 24;
/** Finding an end to the pixel takes up to eight measurements. Past this many, an end is the last width measured. */
const MOST_REFINED = 8;

export const keyOf = ({ kind, selector }: { kind: DefectKind; selector: string }): string => `${kind} ${selector}`;

/** Each layout is most cramped at its narrowest, so that is measured, and then widths between. */
export function widthsToMeasure(breakpoints: number[]): number[] {
  const { from, to } = SWEEP_WIDTHS;
  const inside = [...new Set(breakpoints)].filter((width) => width > from && width < to).sort((a, b) => a - b);
  const step = Math.ceil(inside.length / MOST_BREAKPOINTS);
  const fixed = [from, ...inside.filter((_, at) => at % step === 0), to];
  return fixed.flatMap((width, at) => {
    const gap = (fixed[at + 1] ?? width + 1) - width;
    const parts = Math.ceil(gap / WIDEST_GAP);
    return Array.from({ length: parts }, (_, part) => width + Math.round((gap * part) / parts));
  });
}

interface Measurement {
  width: number;
  snapshot: Snapshot;
  /** What is wrong with head by itself, which only base can tell to be new; and the controls of its forms. */
  flaws: Set<string>;
  controls: Set<string>;
}

function measurementOf(width: number, snapshot: Snapshot): Measurement {
  const alone = aloneOf(snapshot);
  const { head } = alone;
  const nameOf = (part: Part): string => `${placeOf(part)} ${part.data.text ?? part.data.caption ?? ''}`;
  const ofLayout = [findClipped, findStickingOut, findOverlaps].flatMap((find) =>
    find(head).flatMap(({ subject, extent }) => (extent >= 1 ? `${find.name} ${nameOf(subject)}` : [])),
  );
  const others = [...findSidewaysScroll(alone), ...suspectsOf(alone, ['bad-text', 'missing-asset'])];
  const flaws = new Set([...ofLayout, ...others.map(({ kind, subject }) => `${kind} ${nameOf(subject)}`)]);
  return { width, snapshot, flaws, controls: new Set(head.controls.filter(holderOf).map(nameOf)) };
}

/** Where a flaw of head begins or ends. One that base has at both ends is taken to be old in between. */
function endsOfFlaws(measurements: Measurement[]): number[] {
  return measurements
    .filter(({ flaws }, at) =>
      [...flaws].some((flaw) => [at - 1, at + 1].some((next) => !measurements[next]?.flaws.has(flaw))),
    )
    .map(({ width }) => width);
}

/** `withBase` loads base, and is called only if head gives cause. */
export async function sweepWidths(
  head: ResizablePage,
  withBase: (use: (base: ResizablePage) => Promise<Stretch[]>) => Promise<Stretch[]>,
  wanted: readonly DefectKind[],
): Promise<Stretch[]> {
  // Contrast is in the pixels.
  const kinds = wanted.filter((kind) => kind !== 'contrast');
  const widths = widthsToMeasure(head.breakpoints);
  const measurements: Measurement[] = [];
  for (const width of widths) measurements.push(measurementOf(width, await head.snapshotAt(width)));
  const everyControl = new Set(measurements.flatMap(({ controls }) => [...controls]));
  for (const { flaws, controls } of measurements)
    for (const control of everyControl) if (!controls.has(control)) flaws.add(`lost ${control}`);
  const doubtful = new Map(
    measurements.flatMap(({ width, snapshot, flaws }) => (flaws.size > 0 ? [[width, snapshot]] : [])),
  );
  if (doubtful.size === 0) return [];

  return withBase(async (base) => {
    const known = new Map(widths.filter((width) => !doubtful.has(width)).map((width) => [width, new Set<string>()]));
    async function keysAt(width: number): Promise<Set<string>> {
      if (known.has(width)) return known.get(width)!;
      const [before, after] = await Promise.all([
        base.snapshotAt(width),
        doubtful.get(width) ?? head.snapshotAt(width),
      ]);
      const sides = sidesOf({ base: before, head: after, matched: matchSnapshots(before, after) }, () => true);
      const keys = new Set(
        suspectsOf(sides, kinds).map(({ kind, subject }) => keyOf({ kind, selector: shortSelector(subject.node) })),
      );
      known.set(width, keys);
      return keys;
    }

    /** The last width on the way from `inside` to `outside` that has the key. Most end at a breakpoint. */
    async function endOf(key: string, inside: number, outside: number | undefined): Promise<number> {
      if (outside === undefined) return inside;
      let [has, lacks] = [inside, outside];
      const upper = Math.max(has, lacks);
      for (
        let next = head.breakpoints.includes(upper) ? upper - 1 : (has + lacks) >> 1;
        Math.abs(has - lacks) > 1;
        next = (has + lacks) >> 1
      ) {
        if ((await keysAt(next)).has(key)) has = next;
        else lacks = next;
      }
      return has;
    }

    let isAnyNew = false;
    for (const width of endsOfFlaws(measurements)) isAnyNew ||= (await keysAt(width)).size > 0;
    if (!isAnyNew) return [];

    const stretches: Stretch[] = [];
    for (const [at, width] of widths.entries()) {
      for (const key of await keysAt(width)) {
        const open = stretches.find((stretch) => stretch.key === key && stretch.to === widths[at - 1]);
        if (open) Object.assign(open, { to: width, measured: [...open.measured, width] });
        else stretches.push({ key, from: width, to: width, measured: [width] });
      }
    }
    for (const stretch of stretches.slice(0, MOST_REFINED)) {
      const { key, from, to } = stretch;
      stretch.from = await endOf(key, from, widths[widths.indexOf(from) - 1]);
      stretch.to = await endOf(key, to, widths[widths.indexOf(to) + 1]);
    }
    return stretches;
  });
}

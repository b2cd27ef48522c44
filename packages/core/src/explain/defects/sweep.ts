// Looks for new defects between the viewports, by layout alone. A shot has yet to confirm what it finds.
import type { Snapshot } from '@difftool/injected';
import { type DefectKind, SWEEP_WIDTHS } from '../../model/defects.ts';
import type { ResizablePage } from '../../model/resizable-page.ts';
import { matchSnapshots } from '../match.ts';
import { shortSelector } from '../selectors.ts';
import { findClipped } from './clipped.ts';
import { aloneOf, sidesOf, suspectsOf } from './index.ts';
import { holderOf } from './lost-control.ts';
import { findStickingOut } from './overflow.ts';
import { findOverlaps } from './overlap.ts';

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
const WIDEST_GAP = 160;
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

/** Whether there is anything on head that base could tell to be new. Most widths have not, and base is spared them. */
function needsBase(snapshot: Snapshot, kinds: DefectKind[]): boolean {
  const alone = aloneOf(snapshot);
  const { head } = alone;
  return (
    [findClipped, findStickingOut, findOverlaps].some((find) => find(head).some(({ extent }) => extent >= 1)) ||
    suspectsOf(alone, kinds).length > 0 ||
    head.parts.some(
      (part) =>
        !part.isDrawn && part.data.attributes?.type !== 'hidden' && holderOf(part) && (part.control ?? !part.node.box),
    )
  );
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
  const doubtful = new Map<number, Snapshot>();
  for (const width of widths) {
    const snapshot = await head.snapshotAt(width);
    if (needsBase(snapshot, kinds)) doubtful.set(width, snapshot);
  }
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

// What a page's scrollers hide is a picture of its own. Where it differs, it is shown below the page and counted with it.
import { type Box, movedBy, overlaps, type SideName } from '@difftool/diff';
import { stackPngs } from '@difftool/diff/node';
import type { CoveredArea } from '../model/covered.ts';
import type { DefectKind } from '../model/defects.ts';
import type { ScrolledContent } from '../model/scrolled.ts';
import type { Shot } from '../model/shot.ts';
import type { IgnoredArea } from '../model/summary.ts';
import type { UnstableElement } from '../model/unstable.ts';
import { firstFew } from '../util/text.ts';
import { compareShots, type ShotComparison } from './compare-shots.ts';
import { guidance, type Measurement, NO_TEXT_AREAS } from './measurement.ts';
import { coveredAreas } from './ignored-areas.ts';
import { readPngSize } from './pixels/comparer.ts';

/** Lifted out of its page, content has nothing around it to stick out of, or to be cut off by. */
const DEFECTS_IN_SCROLLERS: DefectKind[] = ['contrast', 'missing-asset', 'bad-text'];

type Part = ScrolledContent['parts'][number];

/** As a shot. What the page's own shot shows of each scroller is compared there, and is left out here. */
export function scrolledShot(
  { png, covered, parts, snapshot }: ScrolledContent,
  { page }: Shot,
  leftOut: Box[] = [],
): Shot {
  const boxes = [...parts.flatMap(({ inSight }) => inSight ?? []), ...leftOut];
  const shown = boxes.map((box): CoveredArea => ({ reason: 'mask', selector: '', box }));
  return {
    png,
    page,
    covered: [...covered, ...shown],
    notes: [],
    snapshot: async () => snapshot,
    release: () => undefined,
  };
}

/** The room that lone scrollers take in their side's picture: their own, their grey rule's, and any width that they add. */
function roomOf(lone: Part[], { parts }: ScrolledContent, other?: ScrolledContent | null): Box[] {
  const bottomOf = (part: Part | undefined): number => (part ? part.box.y + part.box.height : 0);
  if (lone.length === 0) return [];
  const rows = lone.map((part) => {
    const y = bottomOf(parts[parts.indexOf(part) - 1]);
    return { ...part.box, y, height: bottomOf(part) - y };
  });
  // Every part is as wide as its picture.
  const [width, otherWidth = width] = [lone[0]!.box.width, other?.parts[0]?.box.width];
  const added = { x: otherWidth, y: 0, width: width - otherWidth, height: bottomOf(parts.at(-1)) };
  return added.width > 0 ? [...rows, added] : rows;
}

/** The scrollers that the other side lacks, or that hide nothing there. */
const loneParts = (own: Part[] = [], others: Part[] = []): Part[] =>
  own.length > others.length ? own.filter((part) => !others.some(({ key }) => key === part.key)) : [];

/** `compareShots`, with what scrolls. */
export async function comparePages(base: Shot, head: Shot, comparison: ShotComparison): Promise<Measurement> {
  const unstableIn = (scrolled: boolean) => async (): Promise<UnstableElement[]> =>
    (await comparison.findUnstable()).filter((element) => Boolean(element.inScroller) === scrolled);
  const compareThePage = (): Promise<Measurement> =>
    compareShots(base, head, { ...comparison, findUnstable: unstableIn(false) });
  if (base.scrolled?.hash === head.scrolled?.hash) return compareThePage();

  const [before, after, ...snapshots] = await Promise.all([
    base.scrolled?.read(),
    head.scrolled?.read(),
    base.snapshot(),
    head.snapshot(),
  ]);
  const page = await compareThePage();
  // Microlink and other tools know nothing of scrollers.
  if ((!before && !snapshots[0]) || (!after && !snapshots[1])) return page;
  const lone = { base: loneParts(before?.parts, after?.parts), head: loneParts(after?.parts, before?.parts) };
  const shots = {
    base: before && scrolledShot(before, base, roomOf(lone.base, before, after)),
    head: after && scrolledShot(after, head, roomOf(lone.head, after, before)),
  };
  const inner =
    shots.base &&
    shots.head &&
    (await compareShots(shots.base, shots.head, {
      ...comparison,
      draw: 'never',
      isBaseVerified: false,
      defectKinds: DEFECTS_IN_SCROLLERS.filter((kind) => comparison.defectKinds?.includes(kind) ?? true),
      findUnstable: unstableIn(true),
    }));
  const warnings = (['base', 'head'] as const).flatMap((side) => {
    const names = firstFew([...new Set(lone[side].map(({ selector }) => selector))], ', ');
    return names
      ? `What scrolls in ${names} was shot on ${side} alone. It is shown below the page, and not counted.`
      : [];
  });
  if (warnings.length === 0 && !inner?.pixels.changes.length) return page;
  const leftOut = inner?.ignored ?? coveredAreas(shots.base?.covered ?? [], shots.head?.covered ?? []);
  const pngs = { base: [base.png, before?.png], head: [head.png, after?.png] };
  return { ...(await asOnePicture(page, inner, leftOut, pngs, comparison)), warnings };
}

async function asOnePicture(
  page: Measurement,
  inner: Measurement | null | undefined,
  leftOut: IgnoredArea[],
  pngs: Record<SideName, (Uint8Array | undefined)[]>,
  { comparePixels, ...comparison }: ShotComparison,
): Promise<Measurement> {
  const width = Math.max(
    ...(['base', 'head'] as const).flatMap((side) => pngs[side].map((png) => (png ? readPngSize(png, side).width : 0))),
  );
  const stack = (side: SideName): Promise<Uint8Array> =>
    stackPngs(
      pngs[side].filter((png) => png !== undefined),
      width,
    );
  const [base, head] = await Promise.all([stack('base'), stack('head')]);
  const lower = (box: Box, side: SideName): Box => movedBy(box, 0, page.pixels[`${side}Size`].height);
  const lowered = <Area extends Record<SideName, Box | null>>(area: Area): Area => ({
    ...area,
    base: area.base && lower(area.base, 'base'),
    head: area.head && lower(area.head, 'head'),
  });
  const ignored = [...page.ignored, ...leftOut.map(lowered)];
  const defects = [
    ...page.defects,
    ...(inner?.defects ?? []).map((defect) => ({ ...defect, box: lower(defect.box, 'head') })),
  ];
  const [onPage, below] = [page.text ?? NO_TEXT_AREAS, inner?.text ?? NO_TEXT_AREAS];
  const joined = (side: SideName, upper: Box[], under: Box[]): Box[] => [
    ...upper,
    ...under.map((box) => lower(box, side)),
  ];
  const text = {
    recoloured: joined('head', onPage.recoloured, below.recoloured),
    same: {
      base: joined('base', onPage.same.base, below.same.base),
      head: joined('head', onPage.same.head, below.same.head),
    },
  };
  const { pixelThreshold, threshold, align, draw } = comparison;
  const pixels = await comparePixels({
    pixelThreshold,
    threshold,
    align,
    draw,
    base,
    head,
    ...guidance({ ignored, text, defects }),
  });
  const explained = [
    ...page.pixels.changes.map((change, at) => ({ ...change, findings: page.findings[at] ?? [] })),
    ...(inner?.pixels.changes ?? []).map((change, at) => ({ ...lowered(change), findings: inner?.findings[at] ?? [] })),
  ];
  const findings = pixels.changes.map((change) => [
    ...new Set(
      explained
        .filter((other) => overlaps(other.base, change.base) || overlaps(other.head, change.head))
        .flatMap((other) => other.findings),
    ),
  ]);
  // The count is of the two comparisons, and its share is of the page alone, which a long list must not water down.
  const { totalPixels } = page.pixels;
  const diffPixels = Math.min(totalPixels, page.pixels.diffPixels + (inner?.pixels.diffPixels ?? 0));
  return {
    ...page,
    pixels: { ...pixels, diffPixels, totalPixels, differsUnaligned: page.pixels.differsUnaligned },
    ignored: ignored.filter(({ selector }) => selector !== ''),
    text,
    findings,
    defects,
    notes: [
      ...page.notes,
      ...(inner?.pixels.changes.length ? ['What its scrollers hide has changed, and is shown below the page.'] : []),
    ],
    pictures: { base, head },
  };
}

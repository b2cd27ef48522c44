// Tells broken from changed: the defects that head has, and the same elements on base had not.
import { type Box, contains, intersection, inWholePixels, overlaps } from '@difftool/diff';
import type { Snapshot } from '@difftool/injected';
import { DEFECT_KINDS, type DefectKind } from '../../model/defects.ts';
import type { Finding, RecordedChange, RecordedDefect } from '../../model/record.ts';
import type { Size } from '../../model/summary.ts';
import type { Difference } from '../differences.ts';
import type { Explainer } from '../index.ts';
import { shortSelector } from '../selectors.ts';
import { buildTree } from '../tree.ts';
import { findBadText } from './bad-text.ts';
import { editsBehind } from './causes.ts';
import { findClipped } from './clipped.ts';
import { findLowContrast } from './contrast.ts';
import { newFlaws } from './flaws.ts';
import { findLostControls } from './lost-control.ts';
import { findMissingAssets } from './missing-asset.ts';
import { byPlace } from './neighbours.ts';
import { findSidewaysScroll, findStickingOut } from './overflow.ts';
import { findOverlaps } from './overlap.ts';
import { blockOf, closest, type Page, type Part, readPage } from './parts.ts';
import { findTwins, type Pictures, type Sides, type Suspect } from './sides.ts';

const FINDERS: Record<DefectKind, (sides: Sides) => Suspect[]> = {
  'lost-control': findLostControls,
  'bad-text': findBadText,
  'missing-asset': findMissingAssets,
  contrast: findLowContrast,
  overlap: (sides) => newFlaws('overlap', findOverlaps, sides),
  clipped: (sides) => newFlaws('clipped', findClipped, sides),
  overflow: (sides) => [...findSidewaysScroll(sides), ...newFlaws('overflow', findStickingOut, sides)],
};

/** More of one kind on one page would tell a reviewer nothing more. */
const MOST_OF_A_KIND = 20;
const MOST_CAUSES = 3;

export interface DefectSearch {
  kinds: readonly DefectKind[];
  /** Decodes the shots. It is called only when there is something to confirm. */
  readPictures: () => Promise<Pictures>;
}

/** What comparing a pair has found so far. */
export interface ComparedPair {
  explainer: Explainer;
  changes: Pick<RecordedChange, 'base' | 'head' | 'findings'>[];
  /** What differs from load to load: its areas on head, and its nodes in base's snapshot. */
  noise: { boxes: Box[]; nodes: number[] };
  /** The sides were taken with other fonts, in which the same text takes other room. */
  fontsDiffer?: boolean;
}

export const suspectsOf = (sides: Sides, kinds: readonly DefectKind[]): Suspect[] =>
  DEFECT_KINDS.filter((kind) => kinds.includes(kind)).flatMap((kind) => FINDERS[kind](sides));

/** A page with nothing to be compared with. */
export const aloneOf = (snapshot: Snapshot): Sides => ({
  base: null,
  head: readPage(snapshot, buildTree(snapshot, new Map())),
  twinOf: () => null,
  hasChanged: () => true,
});

export function sidesOf(
  { base, head, matched }: Pick<Explainer, 'base' | 'head' | 'matched'>,
  hasChanged: Sides['hasChanged'],
): Sides {
  const pages = { base: readPage(base, matched.baseNodes), head: readPage(head, matched.headNodes) };
  let twinOf: Sides['twinOf'] | undefined;
  return { ...pages, hasChanged, twinOf: (part) => (twinOf ??= findTwins(matched, pages.base, pages.head))(part) };
}

export async function findNewDefects(
  { explainer, changes, noise, fontsDiffer }: ComparedPair,
  search: DefectSearch,
): Promise<RecordedDefect[]> {
  const changesAt = byPlace(
    changes.flatMap(({ head: box, findings }) => (box ? { box, findings } : [])),
    explainer.head.height,
  );
  const isNoisy = (box: Box): boolean => noise.boxes.some((area) => overlaps(area, box));
  const sides = sidesOf(explainer, (box) => changesAt(box).length > 0 || isNoisy(box));
  const suspects = suspectsOf(sides, search.kinds);
  if (suspects.length === 0) return [];

  const pairOf = new Map(
    explainer.matched.pairs.flatMap((pair) =>
      [pair.base, pair.head].flatMap((node) => (node ? [[node, pair] as const] : [])),
    ),
  );
  const editsOf = (suspect: Suspect): Difference[] => editsBehind(suspect, pairOf, explainer.layout);
  const unstable = new Set(noise.nodes.map((index) => sides.base!.parts[index]));
  const varies = (part: Part): boolean =>
    !!closest(part, (outer) => unstable.has(outer) || unstable.has(sides.twinOf(outer) ?? undefined));
  /** Content that differs from load to load fits on one and not on the next. Only an edited style is to blame then. */
  function isLuck(suspect: Suspect): boolean {
    const { kind, subject, other, box } = suspect;
    if (fontsDiffer && /overflow|clipped|overlap/.test(kind) && editsOf(suspect).length === 0) return true;
    if (kind === 'bad-text' || kind === 'missing-asset' || unstable.size === 0) return false;
    const edits = editsOf(suspect);
    const sources = edits.flatMap(
      ({ pair }) => sides.head.parts[pair.head?.index ?? -1] ?? sides.base!.parts[pair.base?.index ?? -1] ?? [],
    );
    const isEdit = (edit: Difference): boolean =>
      edit.kind === 'style' &&
      !edit.follows &&
      edit.edit.rule.selector !== '[style]' &&
      (!!edit.edit.twin || !unstable.has(sides.base!.parts[edit.pair.base?.index ?? -1]));
    const isOfNoise =
      varies(subject) ||
      (kind === 'overlap' && varies(other!)) ||
      noise.boxes.some((area) => contains(area, box, 1)) ||
      (sources.length > 0 && sources.every(varies));
    return isOfNoise && !edits.some(isEdit);
  }

  const listed = new Set(changes.flatMap(({ findings }) => findings));
  function findingsOf(suspect: Suspect): Finding[] {
    const own = [...new Set(editsOf(suspect).map((edit) => explainer.findingOf(edit)))];
    const choices = [
      own.filter((finding) => listed.has(finding)),
      own.slice(0, 1),
      changesAt(suspect.box).flatMap(({ findings }) => findings),
    ];
    return [...new Set(choices.find((findings) => findings.length > 0))].slice(0, MOST_CAUSES);
  }
  return confirmed(
    suspects.filter((suspect) => !isLuck(suspect)),
    search,
    findingsOf,
  );
}

/** The defects of a page that base lacks. They have no causes, since nothing was edited. */
export const findDefectsAlone = (head: Snapshot, search: DefectSearch): Promise<RecordedDefect[]> =>
  confirmed(suspectsOf(aloneOf(head), search.kinds), search, () => []);

/** Whether two suspects are one thing to a visitor: the same words, a button and its text, or two that collide. */
function isRepeat(suspect: Suspect, earlier: Suspect): boolean {
  const unitOf = (part: Part): Part =>
    closest(part, ({ control }) => !!control) ?? (part.data.text ? blockOf(part) : part);
  const isSame = (a: Part, b: Part | undefined): boolean => !!b && unitOf(a) === unitOf(b);
  if (suspect.kind !== earlier.kind) return false;
  if (suspect.kind === 'overlap' && isSame(suspect.subject, earlier.other)) return true;
  // On a page that scrolls sideways, much sticks out of the screen.
  return (!!earlier.isOfPage && !suspect.other) || isSame(suspect.subject, earlier.subject);
}

/** A box that lies in the picture, or at its nearest edge. */
function inPicture(box: Box, { width, height }: Size): Box {
  const [x, y] = [Math.max(0, Math.min(box.x, width - 1)), Math.max(0, Math.min(box.y, height - 1))];
  return (
    intersection(inWholePixels(box), { x: 0, y: 0, width, height }) ?? inWholePixels({ x, y, width: 1, height: 1 })
  );
}

async function confirmed(
  suspects: Suspect[],
  search: DefectSearch,
  findingsOf: (suspect: Suspect) => Finding[],
): Promise<RecordedDefect[]> {
  if (suspects.length === 0) return [];
  const pictures = await search.readPictures();
  return [...Map.groupBy(suspects, ({ kind }) => kind).values()].flatMap((ofKind) => {
    const found = new Map<Suspect, RecordedDefect>();
    for (const suspect of ofKind) {
      if (found.size === MOST_OF_A_KIND) break;
      const description = [...found.keys()].some((earlier) => isRepeat(suspect, earlier))
        ? null
        : suspect.confirm(pictures);
      if (description === null) continue;
      const { kind, subject, box } = suspect;
      const selector = shortSelector(subject.node);
      found.set(suspect, {
        kind,
        selector,
        description,
        box: inPicture(box, pictures.head),
        findings: findingsOf(suspect),
      });
    }
    return [...found.values()];
  });
}

/** What a snapshot of version 1.0 cannot tell, for it holds no lines of text and no fonts. */
export const noteOnOldSnapshot = (side: string, { page }: Page['snapshot']): string[] =>
  page
    ? []
    : [
        `The snapshot of ${side} is from version 1.0, so it was not checked for text that is cut off, overlaps or sticks out, or for fonts and backgrounds that do not load. Save or approve it again to get those.`,
      ];

// Faults of layout are found on each page by itself. Those of head that base lacks are the suspects.
import type { Box, Raster } from '@difftool/diff';
import type { DefectKind } from '../../model/defects.ts';
import { groupBy } from '../../util/group-by.ts';
import { type Page, type Part, seenBoxes } from './parts.ts';
import { placeOf, type Sides, type Suspect } from './sides.ts';

export interface Flaw {
  subject: Part;
  other?: Part;
  box: Box;
  /** How far it goes, where 1 is enough to notice. */
  extent: number;
  /** Pages do this on purpose, as with an ellipsis, so it counts only where the same element was sound. */
  mayBeMeant?: boolean;
  /** Whether it shows in this page's picture. */
  shows(picture: Raster): boolean;
  /** What is wrong, to go between the subject's name and the width. `now` is empty where there is no before. */
  phrase(now: string): string;
}

/** A flaw that was nearly there on base is no news. */
const NEARLY = 0.5;

export function newFlaws(kind: DefectKind, find: (page: Page) => Flaw[], sides: Sides): Suspect[] {
  const { base, head } = sides;
  if (!head.facts || (base && !base.facts)) return [];
  const flaws = find(head).filter(({ extent }) => extent >= 1);
  if (flaws.length === 0) return [];
  const old = base ? find(base).filter(({ extent }) => extent >= NEARLY) : [];
  const flawed = new Set(old.map(({ subject }) => subject));
  const flawedPlaces = new Set(old.map(({ subject }) => placeOf(subject)));
  const flawedBy = groupBy<Flaw, Part | null>(old, ({ other }) => (other ? [other] : []));
  const flawedTexts = new Set(old.map(({ subject }) => subject.data.text));

  return flaws.flatMap((flaw): Suspect[] => {
    const { subject, other, box } = flaw;
    const twin = sides.twinOf(subject);
    if (twin && flawed.has(twin)) return [];
    const wasSeen = !!base && !!twin && seenBoxes(twin, base).length > 0;
    // New content in a list whose other items have the flaw is as the design has it.
    const isNewContent = !wasSeen || twin.data.text !== subject.data.text;
    const { text } = subject.data;
    if (isNewContent && (flawedPlaces.has(placeOf(subject)) || (text && flawedTexts.has(text)))) return [];
    if (!wasSeen && flaw.mayBeMeant) return [];
    // A row of slides always has one cut off, and which one that is changes.
    if (other && flawedBy.get(sides.twinOf(other))?.some((peer) => placeOf(peer.subject) === placeOf(subject)))
      return [];
    const sentence = (): string => `${flaw.phrase(wasSeen ? 'now ' : '')} ${atWidth(head)}`;
    return [{ kind, subject, other, box, confirm: (pictures) => (flaw.shows(pictures.head) ? sentence() : null) }];
  });
}

export const atWidth = ({ screen, scale }: Page): string => `at ${Math.round(screen.width / scale)} px`;

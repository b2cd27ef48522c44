// A form or a dialog that has lost a button or a field, with nothing in its place.
import { areaOf, grow, intersection } from '@difftool/diff';
import { groupBy } from '../../util/group-by.ts';
import { subtreeOf, textIn } from '../tree.ts';
import { nameOf, quoted, wordsOf } from './naming.ts';
import { closest, isInside, type Page, type Part, seenBoxes } from './parts.ts';
import { patchOf, shareOf } from './picture.ts';
import { distance } from '../colour.ts';
import type { Sides, Suspect } from './sides.ts';

const isDialog = ({ data }: Part): boolean => data.tag === 'dialog' || /^(alert)?dialog$/.test(data.role ?? '');
const isHolder = (part: Part): boolean =>
  isDialog(part) || part.data.tag === 'form' || /^(form|search)$/.test(part.data.role ?? '');

/** A form in a dialog is the dialog's, whose buttons often lie outside it. */
export const holderOf = (control: Part): Part | null =>
  closest(control.parent, isDialog) ?? closest(control.parent, isHolder);

const partsIn = (holder: Part, { parts }: Page): Part[] =>
  Array.from(subtreeOf(holder.node), (node) => parts[node.index]).filter((part) => part !== undefined);

/** A field inside an element with a field's role is one control. */
const outermost = (controls: Part[]): Part[] =>
  controls.filter(({ parent }) => !closest(parent, ({ control }) => !!control));

function titleOf(holder: Part, page: Page): string {
  const heading = partsIn(holder, page).find(({ data, isDrawn }) => isDrawn && /^(h[1-6]|legend)$/.test(data.tag));
  const title = (heading && textIn(heading.node)) || holder.data.caption;
  return `the ${isDialog(holder) ? 'dialog' : 'form'}${title ? ` ${quoted(title)}` : ''}`;
}

/** The items of `some` beyond those that `others` has with the same words. */
function surplus(some: Part[], others: Part[]): Part[] {
  const left = Map.groupBy(others, (part) => wordsOf(part));
  return some.filter((part) => !left.get(wordsOf(part))?.pop());
}

export function findLostControls(sides: Sides): Suspect[] {
  const { base, head } = sides;
  if (!base) return [];
  const isSeenOnBase = (part: Part): boolean => seenBoxes(part, base).length > 0;
  const byHolder = groupBy(outermost(base.controls), (control) => [holderOf(control) ?? []].flat());
  if (byHolder.size === 0) return [];
  // A link can do what a button did.
  const usable = ({ controls, parts }: Page): Part[] =>
    outermost([...controls, ...parts.filter(({ data, isDrawn, control }) => isDrawn && !control && data.tag === 'a')]);
  const [usableBefore, usableNow] = [usable(base), usable(head)];
  const movedOrNew = new Set(surplus(usableNow, usableBefore).map(wordsOf));

  return [...byHolder].flatMap(([before, controls]): Suspect[] => {
    const after = sides.twinOf(before);
    const [box] = after && !after.data.unrecorded ? seenBoxes(after, head) : [];
    if (!after || !box) return [];
    const [was, is] = [
      usableBefore.filter((part) => isInside(part, before)),
      usableNow.filter((part) => isInside(part, after)),
    ];
    const remaining = new Set(is.map(wordsOf));
    const isGone = (control: Part): boolean => {
      const twin = sides.twinOf(control);
      return !twin?.isDrawn || Math.min(twin.box.width, twin.box.height) <= 4 * head.scale;
    };
    const count = (parts: Part[], words: string): number => parts.filter((part) => wordsOf(part) === words).length;
    const lost = surplus(was, is)
      .filter((control) => controls.includes(control) && isSeenOnBase(control) && isGone(control))
      // Each row of a list may have the same button, and rows come and go.
      .filter((control) => !remaining.has(wordsOf(control)) || !wordsOf(control))
      .filter(
        (control) =>
          !movedOrNew.has(wordsOf(control)) &&
          count(usableNow, wordsOf(control)) < count(usableBefore, wordsOf(control)),
      )
      .filter((control) => !isReplaced(control, before, after, sides));
    const confirmFor =
      (control: Part): Suspect['confirm'] =>
      (pictures) => {
        const patch = patchOf(pictures.base!, grow(control.box, 2 * base.scale));
        const wasVisible = shareOf(patch, (pixel) => distance(pixel, patch.ground) > 8) > 0.005;
        return wasVisible ? `${nameOf(control)} is gone from ${titleOf(after, head)}` : null;
      };
    return lost
      .slice(0, Math.max(0, was.length - is.length))
      .map((subject) => ({ kind: 'lost-control', subject, other: after, box, confirm: confirmFor(subject) }));
  });
}

/** Whether head shows something new where the control was, such as its value as plain text. */
function isReplaced(control: Part, before: Part, after: Part, sides: Sides): boolean {
  const { box } = control;
  const place = { ...box, x: box.x + after.box.x - before.box.x, y: box.y + after.box.y - before.box.y };
  return partsIn(after, sides.head).some((part) => {
    const twin = sides.twinOf(part);
    const isNew = !twin?.isDrawn && (!!part.data.text || part.data.image !== undefined || !!part.control);
    return (
      isNew &&
      seenBoxes(part, sides.head).some(
        (seen) => areaOf(intersection(seen, place)) > Math.min(areaOf(seen), areaOf(place)) / 2,
      )
    );
  });
}

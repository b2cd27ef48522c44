// The two pages, and which part of one is which of the other.
import type { Box, Raster } from '@difftool/diff';
import type { DefectKind } from '../../model/defects.ts';
import { groupBy } from '../../util/group-by.ts';
import type { Matched } from '../match.ts';
import { isPseudo, type TreeNode } from '../tree.ts';
import type { Page, Part } from './parts.ts';

export interface Sides {
  /** Null for an added route. */
  base: Page | null;
  head: Page;
  /** The same element, or the same run of text, on the other side. */
  twinOf(part: Part): Part | null;
  /** Whether pixels changed in a box of head. */
  hasChanged(box: Box): boolean;
}

export interface Pictures {
  base: Raster | null;
  head: Raster;
}

/** What the snapshots make look like a defect. It is one only if the pixels agree. */
export interface Suspect {
  kind: DefectKind;
  /** On head, but for a control that is gone. */
  subject: Part;
  /** What cuts it off, covers it or should hold it. */
  other?: Part;
  /** The whole page scrolls sideways. */
  isOfPage?: true;
  /** On head. */
  box: Box;
  /** The defect's sentence, or null when it cannot be seen. */
  confirm(pictures: Pictures): string | null;
}

/** Where an element is, as far as names tell. The items of a list share it. */
export const placeOf = ({ node }: Part): string => `${node.parent?.name ?? ''} > ${node.name}`;

export function findTwins({ pairs }: Matched, base: Page, head: Page): Sides['twinOf'] {
  const twins = new Map<Part, Part>();
  // Text that matching has moved out of its element is still that element's here.
  const partOf = (node: TreeNode, { parts }: Page): Part => parts[node.index < 0 ? node.parent!.index : node.index]!;
  for (const pair of pairs) {
    if (!pair.base || !pair.head || isPseudo(pair.head)) continue;
    const [before, after] = [partOf(pair.base, base), partOf(pair.head, head)];
    twins.set(before, after).set(after, before);
  }

  // Markup that was rebuilt or moved has no pairs, but says and shows what it did.
  const contentOf = ({ data }: Part): string[] => {
    const content = data.text ?? (data.tag === 'img' ? data.image : undefined);
    return content ? [content] : [];
  };
  const alone = ({ parts }: Page): Part[] => parts.filter((part) => part.isDrawn && !twins.has(part));
  const left = groupBy(alone(base), contentOf);
  for (const after of alone(head)) {
    const before = left.get(contentOf(after)[0] ?? '')?.shift();
    if (before) twins.set(before, after).set(after, before);
  }
  return (part) => twins.get(part) ?? null;
}

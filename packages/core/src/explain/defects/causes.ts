// Picks, out of everything that was edited, what accounts for one defect.
import { type Difference, propertyOf } from '../differences.ts';
import type { Layout } from '../layout.ts';
import type { NodeMatch } from '../match.ts';
import type { TreeNode } from '../tree.ts';
import { PROPERTIES } from '@difftool/injected';
import { lineage, type Part } from './parts.ts';
import type { Suspect } from './sides.ts';

const HIDES = /^(display|visibility|opacity|(max-)?(width|height))$/;
const COLOURS_TEXT = /^(color|-webkit-text-fill-color|color-scheme)$/;
const COLOURS_GROUND = /^(background-|opacity|filter|color-scheme)/;
const CUTS_OR_COVERS = /^(overflow-|text-overflow|z-index|background-color)/;

const affectsLayout = (difference: Difference): boolean =>
  difference.kind !== 'style' ||
  !!PROPERTIES.get(propertyOf(difference))?.layout ||
  CUTS_OR_COVERS.test(propertyOf(difference));

/** The likeliest first. It may hold repeats. */
export function editsBehind(
  { kind, subject, other }: Suspect,
  pairOf: Map<TreeNode, NodeMatch>,
  layout: Layout,
): Difference[] {
  const pairsAround = (part: Part | undefined): NodeMatch[] =>
    [...lineage(part ?? null)].flatMap(({ node }) => pairOf.get(node) ?? []);
  const editsOf = (pair: NodeMatch | undefined): Difference[] => (pair ? [...pair.own, ...pair.inherited] : []);
  const setting = (properties: RegExp, edits: Difference[]): Difference[] =>
    edits.filter((edit) => properties.test(propertyOf(edit)));
  const around = pairsAround(subject);
  const [nearest] = around;
  const own = [...editsOf(nearest), ...(nearest?.children.flatMap((child) => child.own) ?? [])];
  const content = own.filter((edit) => edit.kind !== 'style' && edit.kind !== 'attribute');

  switch (kind) {
    case 'bad-text':
      return content;
    case 'missing-asset':
      return [...content, ...setting(/^(background-image|font-family)$/, own)];
    case 'lost-control':
      return around.flatMap((pair) =>
        pair.own.filter(
          (edit) =>
            edit.kind === 'presence' ||
            /^(\[hidden|hidden)/.test(edit.kind === 'attribute' ? edit.name : '') ||
            HIDES.test(propertyOf(edit)),
        ),
      );
    case 'contrast':
      return [
        ...setting(COLOURS_TEXT, own),
        ...setting(
          COLOURS_GROUND,
          around.flatMap((pair) => pair.own),
        ),
      ];
    case 'overflow':
    case 'clipped':
    case 'overlap': {
      const aroundOther = pairsAround(other);
      // Up to the element that holds both: what is edited further out moves them alike.
      const shared = around.findIndex((pair) => aroundOther.includes(pair));
      const involved = [...around.slice(0, shared + 1 || 1), ...aroundOther.filter((pair) => !around.includes(pair))];
      const isResized = ({ base, head }: NodeMatch): boolean =>
        base?.box?.width !== head?.box?.width || base?.box?.height !== head?.box?.height;
      return [
        ...involved.flatMap(editsOf).filter(affectsLayout),
        ...[...involved.filter(isResized), ...involved].flatMap((pair) => layout.blame(pair)),
      ];
    }
  }
}

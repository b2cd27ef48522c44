// Which differences show on an element. One that paints nothing must not be reported for lying in a changed region.
import { contains } from '@difftool/diff';
import { PROPERTIES, SIDES } from '@difftool/injected';
import { type Difference, propertyOf } from './differences.ts';
import { type NodeMatch, nodeOf } from './match.ts';
import { backdropOf, computed, hasLine, TRANSPARENT } from './style.ts';
import { isPage, isPseudo, isText, subtreeOf, type TreeNode } from './tree.ts';

/** `maybe` is named only when pixels changed there and nothing else did. */
export type Evidence = 'shows' | 'maybe' | 'no';

const ONLY_SOMETIMES = /^(z-index|overflow-.|text-overflow|color-scheme|appearance|background-attachment|object-.*)$/;
const MOVES_TEXT = /^(text-align|text-indent|padding-)/;

export const isShape = ({ data }: TreeNode): boolean => data.tag !== 'img' && !!data.image?.startsWith('#');

/** Its pixels come from a file or a script, so they can change while its snapshot stays the same. */
export const isPicture = (node: TreeNode): boolean => node.data.image !== undefined && !isShape(node);

export const hasBackdrop = (node: TreeNode): boolean =>
  !isText(node) && !!node.style.values['background-image']?.includes('url(');

export function paintsAnything(root: TreeNode): boolean {
  for (const node of subtreeOf(root)) if (node.shown && (node.ink || node.decorated)) return true;
  return false;
}

const isOpaque = ({ style }: TreeNode): boolean => computed(style, 'background-color').startsWith('rgb(');
const isCovered = (node: TreeNode): boolean =>
  !isPage(node) &&
  node.children.some(
    (child) => !isPseudo(child) && child.decorated && isOpaque(child) && contains(child.box, node.box),
  );

function visibleBackground(node: TreeNode): string | null {
  const colour = computed(node.style, 'background-color');
  return colour === TRANSPARENT ? backdropOf(node.style) : colour;
}

/** Whether a property of the box has anything to act on. */
function actsOnBox(property: string, node: TreeNode): boolean {
  const line = /^(border-\w+|outline)-(color|width|style|offset)$/.exec(property)?.[1];
  if (line) return hasLine(node.style, line);
  if (property.endsWith('-radius')) return node.decorated || node.ink || !!node.style.values['overflow-x'];
  if (/^background-(color|image)$/.test(property)) return !isCovered(node);
  if (property.startsWith('background-')) return !!node.style.values['background-image'] || property.endsWith('clip');
  return true;
}

/** Whether an inherited property has anything to act on in the element itself. */
function actsOnInk(property: string, node: TreeNode): boolean {
  if (/^(fill|stroke)/.test(property)) return isShape(node);
  if (property.startsWith('list-style')) return node.style.values.display === 'list-item';
  if (property === 'accent-color') return /^(input|progress)$/.test(node.data.tag);
  if (property === 'visibility') return node.ink || node.decorated;
  if (property === 'color' && SIDES.some((side) => followsColour(node, `border-${side}`))) return true;
  const marked = node.style.values.display === 'list-item' && computed(node.style, 'list-style-type') !== 'none';
  const generated = isPseudo(node) && node.style.values.content !== '""';
  return !!node.data.text || marked || generated || (property === 'color' && isShape(node));
}

const followsColour = ({ style, decorated }: TreeNode, side: string): boolean =>
  decorated && hasLine(style, side) && computed(style, `${side}-color`) === computed(style, 'color');

function styleEvidence(property: string, { base, head }: NodeMatch): Evidence {
  const { paints, inherited } = PROPERTIES.get(property) ?? {};
  const either = (test: (node: TreeNode) => boolean): boolean => [base, head].some((node) => node && test(node));
  if (!base?.box || !head?.box) return either(paintsAnything) ? 'shows' : 'no';
  if (paints === 'nothing') {
    // Neither of these has a box of its own, which would tell that it has moved.
    if (!isPseudo(head) && !either((node) => !!node.data.text)) return 'no';
    return MOVES_TEXT.test(property) ? 'shows' : 'maybe';
  }
  if (ONLY_SOMETIMES.test(property)) return 'maybe';
  if (property === 'background-color' && visibleBackground(base) === visibleBackground(head)) return 'maybe';
  if (/^text-decoration-(?!line)/.test(property) && !head.style.values['text-decoration-line']) return 'no';
  if (inherited) return either((node) => !!node.shown && actsOnInk(property, node)) ? 'shows' : 'no';
  return either((node) => (paints === 'box' ? actsOnBox(property, node) : paintsAnything(node))) ? 'shows' : 'no';
}

/** Whether a difference that is the pair's own, or that it inherits, changes what the pair paints. */
export function evidenceOf(difference: Difference, pair: NodeMatch): Evidence {
  switch (difference.kind) {
    case 'text':
      return 'shows';
    case 'image':
      return difference.certain ? 'shows' : 'maybe';
    case 'attribute':
      return /^(checked|hidden|open|start|reversed)$/.test(difference.name) ? 'shows' : 'maybe';
    case 'presence':
      return (pair.wrapper ? nodeOf(pair).decorated : paintsAnything(nodeOf(pair))) ? 'shows' : 'no';
    case 'style':
      return styleEvidence(difference.edit.property, pair);
  }
}

/** Whether it shows across everything in the element, and not only in the element's own box. */
export function coversContent(difference: Difference): boolean {
  const { base, head } = difference.pair;
  const property = PROPERTIES.get(propertyOf(difference));
  return !base?.box || !head?.box || (property?.paints === 'content' && !property.inherited);
}

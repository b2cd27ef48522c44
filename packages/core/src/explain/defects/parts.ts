// A snapshot's nodes with what a visitor would make of each: whether it shows, what cuts it off, and what it is for.
import { areaOf, type Box, intersection } from '@difftool/diff';
import type { Snapshot, SnapshotNode } from '@difftool/injected';
import { computed } from '../style.ts';
import { isPage, isPseudo, isText, type TreeNode } from '../tree.ts';
import { type Colour, parseColour } from '../colour.ts';

export interface Part {
  node: TreeNode;
  /** As it was recorded: matching may move a node's text into a child. */
  data: SnapshotNode;
  parent: Part | null;
  box: Box;
  /** Its own style. Text beside elements has none. */
  values: Record<string, string>;
  /** With that of its ancestors. */
  opacity: number;
  /** It is laid out, and no style hides it. Boxes around it may still cut it off. */
  isDrawn: boolean;
  /** It is turned or cut to a shape, so its box says little of where it paints. */
  isShaped: boolean;
  /** What cuts off its own box, and what cuts off its content. */
  outerClip: Clip | null;
  innerClip: Clip | null;
  /** The dialog, menu or pinned bar that it is in. */
  layer: Part | null;
  /** For each line of its text, the box that the letters are sure to reach. */
  ink: Box[];
  control: 'button' | 'field' | null;
}

/** A box that hides what does not fit in it. */
export interface Clip {
  part: Part;
  /** What it lets through, and what it and all those around it do. */
  own: Box;
  window: Box | null;
  /** A visitor can scroll to the rest. */
  scrolls: { x: boolean; y: boolean };
  outer: Clip | null;
}

export interface Page {
  snapshot: Snapshot;
  /** Absent from a snapshot of version 1.0, which has no lines of text either. */
  facts: Snapshot['page'];
  scale: number;
  /** The screen's columns, all the way down the picture. */
  screen: Box;
  /** By their index in the snapshot. */
  parts: Part[];
  /** Those that are drawn. */
  texts: Part[];
  controls: Part[];
}

const FAR = 1e9;
const NO_BOX: Box = { x: 0, y: 0, width: 0, height: 0 };
/** A line's box has this share of room above and below most letters. */
const LEADING = 0.2;
const FLOATING_ROLE = /^(dialog|alertdialog|menu|listbox|tooltip|popover)$/;
const FLOATING_NAME = /drop-?down|menu|pop(over|per|up)|tooltip|toast|snackbar|modal|dialog|drawer|flyout|backdrop/i;
const BUTTON_ROLE = /^(button|menuitem|tab)$/;
const FIELD_ROLE = /^(textbox|searchbox|combobox|checkbox|radio|switch|slider|spinbutton)$/;

const transforms = ({ transform, translate, rotate, scale }: Part['values']): boolean =>
  Boolean(transform ?? translate ?? rotate ?? scale);

function isTurned({ transform = '', rotate = '0deg' }: Part['values']): boolean {
  const [, b = 0, c = 0] = /matrix\(([^)]*)/.exec(transform)?.[1]?.split(',').map(Number) ?? [];
  return rotate !== '0deg' || b !== 0 || c !== 0 || /(rotate|skew)\w*\((?!0deg\))|matrix3d/.test(transform);
}

function controlOf({ tag, role = '', attributes, classes = '' }: SnapshotNode): Part['control'] {
  if (tag === 'input') return /^(submit|button|reset|image)$/i.test(attributes?.type ?? '') ? 'button' : 'field';
  if (tag === 'select' || tag === 'textarea' || FIELD_ROLE.test(role)) return 'field';
  return tag === 'button' || BUTTON_ROLE.test(role) || (tag === 'a' && /btn|button/i.test(classes)) ? 'button' : null;
}

/** Whether it is meant to lie over the page. */
function floats({ tag, role = '', id = '', classes = '' }: SnapshotNode, { position }: Part['values']): boolean {
  if (position === 'fixed' || position === 'sticky' || tag === 'dialog' || FLOATING_ROLE.test(role)) return true;
  return position === 'absolute' && FLOATING_NAME.test(`${tag} ${id} ${classes}`);
}

/** The clips that reach a positioned element: those of its containing block. */
function clipAround(parent: Part | null, position: string | undefined): Clip | null {
  let block = parent;
  if (position === 'absolute' || position === 'fixed') {
    const holds = ({ values }: Part): boolean => transforms(values) || (position === 'absolute' && !!values.position);
    while (block && !holds(block)) block = block.parent;
  }
  return block?.innerClip ?? null;
}

function clipOf(part: Part): Clip | null {
  const { box, values, outerClip: outer } = part;
  const [across, down] = [values['overflow-x'], values['overflow-y']];
  const isInline = (values.display ?? 'inline') === 'inline' && part.data.tag !== 'svg';
  if (!(across ?? down) || isPage(part) || isInline || values.display === 'contents') return outer;
  const own = {
    ...(across ? { x: box.x, width: box.width } : { x: -FAR, width: 2 * FAR }),
    ...(down ? { y: box.y, height: box.height } : { y: -FAR, height: 2 * FAR }),
  };
  // One axis that is not `visible` makes the other `auto`, unless it is `clip`.
  const scrolls = (mine?: string, other?: string): boolean =>
    /auto|scroll/.test(mine ?? (other === 'clip' ? '' : 'auto'));
  const window = outer ? intersection(outer.window, own) : areaOf(own) > 0 ? own : null;
  return { part, own, window, scrolls: { x: scrolls(across, down), y: scrolls(down, across) }, outer };
}

function partOf(node: TreeNode, data: SnapshotNode, parent: Part | null): Part {
  const values = isText(node) ? {} : node.style.values;
  const opacity = (parent?.opacity ?? 1) * (data.invisible ? 0 : Number(values.opacity ?? 1));
  const part: Part = {
    node,
    data,
    parent,
    box: node.box ?? NO_BOX,
    values,
    opacity,
    isDrawn: !!node.box && opacity > 0.02 && computed(node.style, 'visibility') === 'visible',
    isShaped: !!parent?.isShaped || isTurned(values) || Boolean(values['clip-path'] ?? values['mask-image']),
    outerClip: clipAround(parent, values.position),
    innerClip: null,
    layer: parent?.layer ?? null,
    ink: (data.lines ?? []).map(([x, y, width, height]) => ({
      x,
      y: y + height * LEADING,
      width,
      height: height * (1 - 2 * LEADING),
    })),
    control: controlOf(data),
  };
  if (floats(data, values) && !isPseudo(node)) part.layer = part;
  part.innerClip = clipOf(part);
  return part;
}

export function readPage(snapshot: Snapshot, nodes: TreeNode[]): Page {
  const parts: Part[] = [];
  for (const [index, data] of snapshot.nodes.entries())
    parts.push(partOf(nodes[index]!, data, parts[data.parent] ?? null));
  const { page: facts, scale, height } = snapshot;
  const root = parts[0]!.box;
  const drawn = parts.filter((part) => part.isDrawn);
  return {
    snapshot,
    facts,
    scale,
    screen: { x: facts?.left ?? root.x, y: 0, width: facts?.width ?? root.width, height },
    parts,
    texts: drawn.filter((part) => part.data.text && part.data.lines?.length !== 0 && textColourOf(part)?.alpha !== 0),
    controls: drawn.filter(({ control, box }) => control && Math.min(box.width, box.height) > 4 * scale),
  };
}

/** The part itself, then each one around it. */
export function* lineage(part: Part | null): Generator<Part> {
  for (let outer = part; outer; outer = outer.parent) yield outer;
}

export function closest(part: Part | null, test: (outer: Part) => boolean): Part | null {
  for (const outer of lineage(part)) if (test(outer)) return outer;
  return null;
}

export const isInside = (inner: Part, outer: Part): boolean => !!closest(inner, (part) => part === outer);

/** What is left of a box by the clips. A sliver, as of text for screen readers, counts as nothing. */
export function leftBy(clip: Clip | null, box: Box, scale: number): Box | null {
  const left = clip ? intersection(clip.window, box) : box;
  return left && Math.min(left.width, left.height) > 2 * scale ? left : null;
}

/** Where a part's letters, or else its box, can be seen. */
export function seenBoxes(part: Part, { scale, screen }: Page): Box[] {
  if (!part.isDrawn) return [];
  const [clip, boxes] = part.ink.length > 0 ? [part.innerClip, part.ink] : [part.outerClip, [part.box]];
  const picture = { ...screen, x: 0, width: FAR };
  return boxes.flatMap((box) => intersection(leftBy(clip, box, scale), picture) ?? []);
}

export function textColourOf({ node: { style }, opacity, parent, data }: Part): Colour | null {
  const isInDrawing = /^(text|tspan)$/.test(data.tag === '#text' ? (parent?.data.tag ?? '') : data.tag);
  const colour = isInDrawing ? null : parseColour(computed(style, '-webkit-text-fill-color'));
  return colour && { ...colour, alpha: colour.alpha * opacity };
}

export function backgroundOf({ values, opacity }: Part): Colour | null {
  const colour = values['background-color'] ? parseColour(values['background-color']) : null;
  return colour && colour.alpha > 0 ? { ...colour, alpha: colour.alpha * opacity } : null;
}

/** Not only a separator, an arrow or an emoji. */
export const hasWords = ({ data }: Part): boolean => /[\p{L}\p{N}]/u.test(data.text ?? '');

export const fontSizeOf = ({ node }: Part, { scale }: Page): number =>
  Number.parseFloat(computed(node.style, 'font-size')) * scale;

/** The element whose lines a run of text is set in. */
export const blockOf = (part: Part): Part =>
  closest(part, ({ values }) => !/^(inline|contents)$/.test(values.display ?? 'inline')) ?? part;

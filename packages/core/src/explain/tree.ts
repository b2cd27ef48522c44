import { grow, intersection, union } from '@difftool/diff';
import type { Snapshot, SnapshotNode } from '@difftool/injected';
import type { Box } from '../model/summary.ts';
import { stablePart } from './names.ts';
import { computed, paintsBox, reachOf, type Style } from './style.ts';

/** A snapshot's node, with what follows from its place in the tree. */
export interface TreeNode {
  /** In the snapshot's `nodes`; -1 for one that matching made up. */
  index: number;
  data: SnapshotNode;
  parent: TreeNode | null;
  children: TreeNode[];
  style: Style;
  box: Box | null;
  /** Where it may paint, less what ancestors clip. Null when it cannot be seen. */
  shown: Box | null;
  /** The same for it and everything in it. */
  extent: Box | null;
  /** It draws text or a picture. */
  ink: boolean;
  /** It has a background, a border or a shadow. */
  decorated: boolean;
  /** Its tag, id and classes, without what a build made up. */
  name: string;
  /** Equal for subtrees with the same names, text and pictures, in either tree of a pair. */
  content: number;
}

interface ResolvedStyle {
  style: Style;
  decorated: boolean;
  reach: number;
  visible: boolean;
}

const EVERYWHERE: Box = { x: -1e9, y: -1e9, width: 2e9, height: 2e9 };
// Letters reach a little beyond their line's box.
export const OVERHANG = 2;
const MARKER_WIDTH = 32;
const DRAWN_BY_BROWSER = /^(input|select|textarea|button|progress|meter|hr|summary|::.*)$/;

export const isPage = ({ data }: Pick<TreeNode, 'data'>): boolean => data.tag === 'html' || data.tag === 'body';
export const isPseudo = ({ data }: TreeNode): boolean => data.tag.startsWith('::');
export const isText = ({ data }: TreeNode): boolean => data.tag === '#text';

export function* subtreeOf(root: TreeNode): Generator<TreeNode> {
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    yield node;
    for (const child of node.children.toReversed()) pending.push(child);
  }
}

function resolveStyle(snapshot: Snapshot, index: number, parent: Style | null): ResolvedStyle {
  const { values = {}, rules = [] } = snapshot.styles[index] ?? {};
  const style = { parent, values, rules: rules.flatMap((rule) => snapshot.rules[rule] ?? []) };
  const reach = (reachOf(style) + OVERHANG) * snapshot.scale;
  return { style, decorated: paintsBox(style), reach, visible: computed(style, 'visibility') === 'visible' };
}

/** The start of the text in an element. */
export function textIn(root: TreeNode): string {
  let text = '';
  for (const { data } of subtreeOf(root)) {
    if (data.text) text += `${data.text} `;
    if (text.length > 200) break;
  }
  return text.trim();
}

export const classesOf = (node: TreeNode | null): string[] => node?.data.classes?.split(/\s+/).filter(Boolean) ?? [];

/** What a node's children are clipped to. The root's and the body's `overflow` belong to the viewport. */
function clipWithin({ data, box, style: { values } }: TreeNode, outer: Box | null): Box | null {
  if (isPage({ data }) || !box) return outer;
  const across = values['overflow-x'] ? box : EVERYWHERE;
  const down = values['overflow-y'] ? box : EVERYWHERE;
  if (across === EVERYWHERE && down === EVERYWHERE) return outer;
  return intersection(outer, { x: across.x, width: across.width, y: down.y, height: down.height });
}

/** A list item's bullet or number hangs outside its box. */
function withMarker(box: Box, style: Style, scale: number): Box {
  if (computed(style, 'list-style-type') === 'none') return box;
  const width = MARKER_WIDTH * scale;
  return { ...box, x: box.x - (computed(style, 'direction') === 'rtl' ? 0 : width), width: box.width + width };
}

function nameOf({ tag, id, classes }: SnapshotNode, known: Map<string, string>): string {
  if (!id && !classes) return tag;
  const key = `${tag}#${id ?? ''} ${classes ?? ''}`;
  let name = known.get(key);
  if (name === undefined) {
    const stable = [stablePart(id ?? '').replace(/^./, '#$&'), ...(classes ?? '').split(/\s+/).map(stablePart).sort()];
    name = [tag, ...stable.filter(Boolean)].join(' ');
    known.set(key, name);
  }
  return name;
}

/** The nodes in document order. Two trees can be matched when they were built with the same `contents`. */
export function buildTree(snapshot: Snapshot, contents: Map<string, number>): TreeNode[] {
  const resolved: ResolvedStyle[] = [];
  const names = new Map<string, string>();
  const clips: (Box | null)[] = [];
  const nodes: TreeNode[] = [];

  for (const [index, data] of snapshot.nodes.entries()) {
    const parent = nodes[data.parent] ?? null;
    const { style, decorated, reach, visible } = (resolved[data.style] ??= resolveStyle(
      snapshot,
      data.style,
      parent?.style ?? null,
    ));
    const { values } = style;
    const box = data.box ? { x: data.box[0], y: data.box[1], width: data.box[2], height: data.box[3] } : null;
    const inherited = parent ? (clips[data.parent] ?? null) : EVERYWHERE;
    const escapes = inherited && values.position === 'fixed';
    const clip = values.opacity === '0' ? null : escapes ? EVERYWHERE : inherited;
    // The root's background, or else the body's, fills the whole picture.
    const fills = decorated && isPage({ data });
    // Where a positioned pseudo-element lies is not known, only that it is near its element.
    const loose = data.tag.startsWith('::') && values.position ? 24 * snapshot.scale : 0;
    const marked = data.tag === '::marker' || (values.display === 'list-item' && data.tag !== '#text');
    const drawn = box && marked ? withMarker(box, style, snapshot.scale) : box;
    const grown = drawn && visible && clip ? (fills ? EVERYWHERE : grow(drawn, reach + loose)) : null;
    const shown = clip === EVERYWHERE ? grown : intersection(grown, clip);
    const ink =
      !!data.text || data.image !== undefined || values.display === 'list-item' || DRAWN_BY_BROWSER.test(data.tag);
    const name = nameOf(data, names);
    const node: TreeNode = {
      index,
      data,
      parent,
      children: [],
      style,
      box,
      shown,
      extent: shown,
      ink,
      decorated,
      name,
      content: 0,
    };
    if (isText(node)) node.decorated = false;
    parent?.children.push(node);
    clips.push(clipWithin(node, clip));
    nodes.push(node);
  }

  for (const node of nodes.toReversed()) {
    let key = `${node.name}\n${node.data.text ?? node.data.image ?? ''}\n`;
    for (const child of node.children) {
      key += `${child.content} `;
      node.extent = union(node.extent, child.extent);
    }
    node.content = contents.get(key) ?? contents.size;
    contents.set(key, node.content);
  }
  return nodes;
}

import type { Box } from '@difftool/diff';
import { OURS, REPEATED } from '../marks.ts';
import type { Content } from './content.ts';
import { type Component, MAX_DEPTH, type Rect, type SnapshotNode } from './format.ts';
import { isClippedAway, linesOf } from './lines.ts';
import type { Matches } from './matches.ts';
import { readMeaning } from './meaning.ts';
import type { KnownStyle, Styles } from './styles.ts';

export interface Picture {
  scale: number;
  area: Box;
  maskedBoxes: Box[];
}

export function readNodes(
  { scale, area, maskedBoxes }: Picture,
  masked: Set<Element>,
  matches: Matches,
  styles: Styles,
  content: Content,
  components: Map<Element | undefined, Component>,
): SnapshotNode[] {
  const NEVER_SHOWN = new Set('head script style link meta title template noscript source track wbr'.split(' '));
  const nodes: SnapshotNode[] = [];
  const range = document.createRange();
  const pseudos = [...matches].filter(([name, owners]) => name && owners.size > 0).sort(([a], [b]) => (a < b ? 1 : -1));
  const [left, top] = [scrollX - area.x, scrollY - area.y];

  const inPixels = (length: number): number => Math.round(length * scale * 100) / 100;
  const rectOf = ({ x, y, width, height }: DOMRect): Rect => [
    inPixels(x + left),
    inPixels(y + top),
    inPixels(width),
    inPixels(height),
  ];
  const isOutside = ([x, y, width, height]: Rect): boolean =>
    x + width < 0 || y + height < 0 || x > area.width * scale || y > area.height * scale;
  const isCovered = ([x, y, width, height]: Rect): boolean =>
    width * height > 0 &&
    maskedBoxes.some(
      (box) =>
        x > box.x - 1 && y > box.y - 1 && x + width < box.x + box.width + 1 && y + height < box.y + box.height + 1,
    );

  function measure(first: Node, last: Node): Rect {
    range.setStartBefore(first);
    range.setEndAfter(last);
    return rectOf(range.getBoundingClientRect());
  }

  function shownChildren(element: Element, { values }: KnownStyle): Node[] {
    if (element instanceof HTMLDetailsElement && !element.open)
      return [...element.querySelectorAll(':scope > summary')];
    const assigned = values.display === 'contents' && element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    if (assigned.length > 0) return assigned;
    const children: Node[] = [];
    for (let child = (element.shadowRoot ?? element).firstChild; child; child = child.nextSibling) children.push(child);
    return children;
  }

  function setText(node: SnapshotNode, text: string, { inherited }: KnownStyle): void {
    if (inherited.visibility || (node.box && (isOutside(node.box) || isCovered(node.box)))) node.unrecorded = true;
    else node.text = inherited['white-space-collapse'] ? text : text.replace(/[ \t\n\r\f]+/g, ' ').trim();
  }

  function setLines(node: SnapshotNode, first: Text, last: Text): void {
    if (node.text === undefined) return;
    range.setStart(first, 0);
    range.setEnd(last, last.length);
    node.lines = linesOf(range).map(rectOf);
  }

  function readChildren(children: Node[], node: SnapshotNode, index: number, style: KnownStyle, depth: number): void {
    const alone = !children.some((child) => child instanceof Element);
    // Frameworks split one run of text into several nodes, with comments between them.
    let run: Text[] = [];
    const endRun = (): void => {
      const [first, last] = [run[0], run.at(-1)];
      if (!first || !last) return;
      const text = run.length === 1 ? first.data : run.map(({ data }) => data).join('');
      run = [];
      if (!/\S/.test(text)) return;
      const own = alone ? node : { parent: index, tag: '#text', style: style.index, box: measure(first, last) };
      setText(own, text, style);
      setLines(own, first, last);
      if (!alone) nodes.push(own);
    };
    for (const child of children) {
      if (child instanceof Text) run.push(child);
      else if (child instanceof Element) {
        endRun();
        readElement(child, index, style, depth + 1);
      }
    }
    endRun();
  }

  function readPseudos(element: Element, node: SnapshotNode, parent: number, owner: KnownStyle, last: boolean): void {
    for (const [tag, owners] of pseudos) {
      if ((tag === '::after') !== last || !owners.has(element)) continue;
      const { index, values } = styles.of(element, tag, owner, '');
      const drawn = values.display !== 'none' && values.content !== 'none';
      nodes.push({ parent, tag, style: index, ...(drawn && { box: node.box }) });
    }
  }

  function boxOf(element: Element, { values }: KnownStyle): Rect {
    if (values.display !== 'contents') return rectOf(element.getBoundingClientRect());
    const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
    const [first, last] = [assigned[0] ?? element, assigned.at(-1) ?? element];
    return measure(first, last);
  }

  function readElement(element: Element, parent: number, parentStyle: KnownStyle | null, depth: number): void {
    const tag = element.localName;
    if (NEVER_SHOWN.has(tag)) return;
    const node: SnapshotNode = { parent, tag, style: 0 };
    const hasAttributes = element.hasAttributes();
    if (hasAttributes && element.hasAttribute(OURS)) return;
    const shape = element instanceof SVGElement ? content.shapeOf(element) : '';
    const state = hasAttributes ? content.readAttributes(element, node) : '';
    const style = styles.of(element, '', parentStyle, state);
    const index = nodes.push(node) - 1;
    node.style = style.index;
    if (style.values.display === 'none') return;

    node.box = boxOf(element, style);
    if (hasAttributes && element.hasAttribute(REPEATED))
      node.box[3] = Math.max(node.box[3], inPixels(area.height) - node.box[1]);
    const isMasked = masked.has(element) || isCovered(node.box);
    if (hasAttributes || tag === 'input')
      readMeaning(element, node, isMasked || !!style.inherited.visibility || isOutside(node.box), masked);
    const isSkipped = node.attributes?.hidden === 'until-found';
    if (isSkipped || (style.values.position === 'absolute' && isClippedAway(element))) node.invisible = true;
    if (isMasked || content.isPassword(element) || depth >= MAX_DEPTH) {
      node.unrecorded = true;
      return;
    }
    const label = hasAttributes && !style.inherited.visibility && !isOutside(node.box) && content.labelOf(element);
    if (label) node.label = label;
    if (components.has(element)) node.component = components.get(element);
    if (shape) node.image = shape;
    if (element.shadowRoot) node.host = true;
    readPseudos(element, node, index, style, false);
    const shown = content.shownBy(element, tag);
    if (!shown) readChildren(shownChildren(element, style), node, index, style, depth);
    else if (shown.text) setText(node, shown.text, style);
    else if (shown.image !== undefined) Object.assign(node, shown);
    readPseudos(element, node, index, style, true);
  }

  readElement(document.documentElement, -1, null, 0);
  return nodes;
}

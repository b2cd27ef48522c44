// A script that measures the page writes what it finds into `style` and into attributes: a chart's width, a menu's
// place. Those follow from whatever moved the thing that was measured.
import type { Box } from '@difftool/diff';
import { PROPERTIES } from '@difftool/injected';
import { type Difference, propertyOf } from './differences.ts';
import type { Layout } from './layout.ts';
import { type NodeMatch, nodeOf } from './match.ts';
import { isShape } from './painting.ts';
import { computed } from './style.ts';
import type { TreeNode } from './tree.ts';

const GEOMETRY = /^(left|right|top|bottom|(min-|max-)?(width|height)|transform|translate)$/;
/** Scripts round what they measure. */
const ROUNDING = 1;

const numbersIn = (value = ''): number[] => (value.includes('%') ? [] : (value.match(/-?[\d.]+/g) ?? []).map(Number));

/** By how much a length that a script could have written has changed, in CSS pixels. Empty for any other difference. */
function scriptedSteps(difference: Difference): number[] {
  const { base, head } = difference.pair;
  let values: (string | undefined)[] = [];
  if (
    difference.kind === 'attribute' &&
    GEOMETRY.test(difference.name) &&
    /^(svg|canvas)$/.test(head?.data.tag ?? '')
  ) {
    values = [base, head].map((node) => node?.data.attributes?.[difference.name]);
  } else if (difference.kind === 'style' && difference.edit.rule.selector === '[style]') {
    const { edit } = difference;
    if (GEOMETRY.test(edit.property)) values = [edit.base, edit.head].map((style) => computed(style, edit.property));
  }
  const [before = [], after = []] = values.map(numbersIn);
  return before.length === after.length ? after.map((value, at) => value - (before[at] ?? 0)).filter(Boolean) : [];
}

/** Of an element, or of the room inside it. */
const MEASURES: Record<string, (box: Box, parent: Box, padding: (side: string) => number) => number[]> = {
  width: ({ width }, _, padding) => [width, width - padding('left') - padding('right')],
  height: ({ height }, _, padding) => [height, height - padding('top') - padding('bottom')],
  across: ({ x, width }, parent) => [x, x + width / 2, x + width, x - parent.x],
  down: ({ y, height }, parent) => [y, y + height / 2, y + height, y - parent.y],
};

function measuresFor(name: string): string[] {
  const size = /width|height/.exec(name)?.[0];
  if (size) return [size];
  return /left|right/.test(name) ? ['across'] : /top|bottom/.test(name) ? ['down'] : ['across', 'down'];
}

/** By how much each measure has changed, in CSS pixels. */
function stepsOf({ base, head }: NodeMatch, measures: string[], scale: number): number[] {
  const read = (node: TreeNode | null): number[] => {
    if (!node?.box) return [];
    const { box, parent, style } = node;
    const padding = (side: string): number => (numbersIn(computed(style, `padding-${side}`))[0] ?? 0) * scale;
    return measures.flatMap((measure) => MEASURES[measure]?.(box, parent?.box ?? box, padding) ?? []);
  };
  const [before, after] = [read(base), read(head)];
  return before.length === after.length ? after.map((value, at) => (value - (before[at] ?? 0)) / scale) : [];
}

function* withAllInside(pair: NodeMatch): Generator<NodeMatch> {
  yield pair;
  for (const child of pair.children) yield* withAllInside(child);
}

/** Sets `follows` on each such length that changed by as much as what it was measured from. */
export function markScriptedSizes(pairs: NodeMatch[], layout: Layout, scale: number): void {
  const scripted = new Set(pairs.flatMap(({ own }) => own.filter((one) => scriptedSteps(one).length > 0)));
  if (scripted.size === 0) return;
  const carried = new Set(
    [...new Set([...scripted].map(({ pair }) => pair))].flatMap((pair) => [...withAllInside(pair)]),
  );
  const measured = pairs.filter((pair) => !carried.has(pair));
  const known = new Map<string, Difference | undefined>();
  const isEdit = (one: Difference): boolean =>
    !carried.has(one.pair) || (one.kind === 'text' && !isShape(nodeOf(one.pair)));
  const changedBy = (pair: NodeMatch, step: number, measures: string[]): boolean =>
    stepsOf(pair, measures, scale).some((own) => own !== 0 && Math.abs(Math.abs(own) - Math.abs(step)) <= ROUNDING);

  /** What floats may follow any element. */
  function editOnPage(step: number, measures: string[]): Difference | undefined {
    const key = `${Math.round(step)} ${measures.join()}`;
    if (!known.has(key)) {
      const anchor = measured.find((pair) => changedBy(pair, step, measures) && layout.blame(pair).some(isEdit));
      known.set(key, anchor && layout.blame(anchor).find(isEdit));
    }
    return known.get(key);
  }

  /** What is in the flow is sized from its container, which the styles around it and its neighbours leave room for. */
  function editAround({ parent }: NodeMatch, step: number, measures: string[]): Difference | undefined {
    const otherWay = measures.includes('width') ? /top|bottom|height|row/ : /left|right|width|column/;
    const makesRoom = (one: Difference): boolean =>
      !scripted.has(one) && !!PROPERTIES.get(propertyOf(one))?.layout && !otherWay.test(propertyOf(one));
    const hasChanged = (pair: NodeMatch): boolean => stepsOf(pair, measures, scale).some(Boolean);
    let container = parent;
    while (container && carried.has(container)) container = container.parent;
    if (!container || !changedBy(container, step, measures)) return undefined;
    for (let outer: NodeMatch | null = container; outer; outer = outer.parent) {
      const inner = outer;
      const own = inner.own.find(makesRoom);
      if (own) return own;
      if (!hasChanged(inner)) return undefined;
      const styled = inner.parent?.own.some(makesRoom);
      const neighbours = styled
        ? []
        : (inner.parent?.children ?? []).filter((other) => other !== inner && hasChanged(other));
      const pushed = neighbours
        .flatMap((other) => layout.pushes(other))
        .find((one) => isEdit(one) && !otherWay.test(propertyOf(one)));
      if (pushed) return pushed;
    }
    return undefined;
  }

  for (const difference of scripted) {
    const { pair } = difference;
    const measures = measuresFor(difference.kind === 'attribute' ? difference.name : propertyOf(difference));
    const floats = /^(absolute|fixed)$/.test(nodeOf(pair).style.values.position ?? '');
    const edits = scriptedSteps(difference).map((step) =>
      floats ? editOnPage(step, measures) : editAround(pair, step, measures),
    );
    const edit = edits[0]?.follows ?? edits[0];
    if (!edit || edits.includes(undefined)) continue;
    difference.follows = edit;
    // A chart is drawn anew for its size, and its height may follow its width.
    for (const inner of withAllInside(pair)) {
      const isDrawing = (one: Difference): boolean => isShape(nodeOf(inner)) && /image|attribute/.test(one.kind);
      for (const one of inner.own) if (isDrawing(one) || (inner === pair && scripted.has(one))) one.follows = edit;
    }
  }
}

// Which of two elements is painted over the other. Hit testing would know, but only on the screen.
import * as dom from './dom.ts';

/** Its place among the layers of its stacking context. Null for one that is painted with its parent. */
function layerOf(element: Element): { z: number; isContext: boolean } | null {
  if (element.matches(':modal, :popover-open')) return { z: Infinity, isContext: true };
  const { position, zIndex, opacity, transform, filter, isolation } = getComputedStyle(element);
  const hasEffect = opacity !== '1' || transform !== 'none' || filter !== 'none' || isolation === 'isolate';
  if (position === 'static' && !hasEffect && zIndex === 'auto') return null;
  return { z: Number(zIndex) || 0, isContext: hasEffect || zIndex !== 'auto' || /fixed|sticky/.test(position) };
}

/** From the outside in: the stacking contexts that it is in, and then its own layer. */
function layersOf(element: Element): { element: Element; z: number }[] {
  const all = dom.lineage(element).flatMap((outer) => {
    const layer = layerOf(outer);
    return layer ? { element: outer, ...layer } : [];
  });
  const layers = all.filter(({ isContext }, depth) => isContext || depth === 0);
  const onTop = layers.findIndex(({ z }) => z === Infinity);
  return layers.slice(0, onTop < 0 ? undefined : onTop + 1).toReversed();
}

export function isPaintedOver(element: Element, other: Element): boolean {
  const [mine, others] = [layersOf(element), layersOf(other)];
  let depth = 0;
  while (mine[depth] && mine[depth]?.element === others[depth]?.element) depth++;
  // What is in no layer lies between the negative ones and the rest.
  const [first = { element, z: -0.5 }, second = { element: other, z: -0.5 }] = [mine[depth], others[depth]];
  if (first.z !== second.z) return first.z > second.z;
  return Boolean(second.element.compareDocumentPosition(first.element) & Node.DOCUMENT_POSITION_FOLLOWING);
}

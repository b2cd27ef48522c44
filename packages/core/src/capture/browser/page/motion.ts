import type { Dom } from './dom.ts';

/** The function that this gives says whether anything on the page may have been moved, by CSS or by a script. */
export function watchMotion(dom: Dom): () => boolean {
  let wasAnimated = false;
  for (const name of ['animationstart', 'transitionrun']) dom.listen(name, () => (wasAnimated = true));
  // oxlint-disable-next-line typescript/unbound-method -- it is called with its element below
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...values) {
    wasAnimated = true;
    return animate.apply(this, values);
  };
  return () => wasAnimated || dom.all('[style*="transform"], [style*="scale"], [style*="translate"]').length > 0;
}

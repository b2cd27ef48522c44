import * as dom from './dom.ts';

let wasAnimated = false;
// oxlint-disable-next-line typescript/unbound-method -- it is called with its element below
const { animate } = Element.prototype;

/** Hears of every animation and transition. */
export function watchMotion(): void {
  for (const name of ['animationstart', 'transitionrun']) dom.listen(name, () => (wasAnimated = true));
  Element.prototype.animate = function (...values) {
    wasAnimated = true;
    return animate.apply(this, values);
  };
}

/** Whether anything on the page may have been moved, by CSS or by a script. */
export const hasMoved = (): boolean =>
  wasAnimated || dom.all('[style*="transform"], [style*="scale"], [style*="translate"]').length > 0;

import type { Dom } from './dom.ts';

/**
 * An element that has moved keeps the scale and the fraction of a pixel at which it was first painted, so its pixels
 * depend on which frames happened to be drawn. The function that this gives has such a page painted from scratch.
 */
export function installLayers(dom: Dom): () => void {
  let wasAnimated = false;
  for (const name of ['animationstart', 'transitionrun']) dom.listen(name, () => (wasAnimated = true));
  // oxlint-disable-next-line typescript/unbound-method -- it is called with its element below
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...values) {
    wasAnimated = true;
    return animate.apply(this, values);
  };

  return () => {
    const wasMoved = wasAnimated || dom.all('[style*="transform"], [style*="scale"], [style*="translate"]').length > 0;
    if (!wasMoved || !document.body) return;
    // This makes every box anew. Unlike `none`, it leaves animations, the focus and scrollers as they are.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('body{display:contents!important}');
    document.adoptedStyleSheets.push(sheet);
    getComputedStyle(document.body).getPropertyValue('display');
    document.adoptedStyleSheets.pop();
  };
}

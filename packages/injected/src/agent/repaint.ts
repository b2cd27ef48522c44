/**
 * Has the page painted from scratch, since what the browser keeps depends on which frames happened to be drawn. An
 * element that has moved keeps its first scale, and an animated SVG image below the screen stays blank.
 */
export function repaint(): void {
  if (!document.body) return;
  // This makes every box anew. Unlike `none`, it leaves animations, the focus and scrollers as they are.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('body{display:contents!important}');
  document.adoptedStyleSheets.push(sheet);
  getComputedStyle(document.body).getPropertyValue('display');
  document.adoptedStyleSheets.pop();
}

// In a test's page, every change that we make is taken back after the shot. Whatever changes a page says here how.
// What bears one of our marks needs no entry: attached/release.ts sweeps up those elements, attributes and sheets.
import { own } from '../own.ts';

/** Null in a page of our own, which is thrown away after its shot. */
let undos: (() => void)[] | null = null;

export const open = (): void => void (undos = []);

export const isOpen = (): boolean => undos !== null;

export const onUndo = (undo: () => void): void => void undos?.push(undo);

/** Last first. */
export function undoAll(): void {
  for (const undo of undos?.splice(0).reverse() ?? []) undo();
}

function writeAttribute(element: Element, name: string, value: string | null): void {
  if (value === null) {
    // Chromium brings the attribute of a style up to date only when it is read, and would then put it back.
    element.getAttribute(name);
    element.removeAttribute(name);
  }
  // A page's policy may forbid the attribute, but never the style's own interface.
  else if (name === 'style' && 'style' in element) own(element as HTMLElement, 'style').cssText = value;
  else element.setAttribute(name, value);
}

/** The old value comes back, unless the page has set another meanwhile. */
export function setAttribute(element: Element, name: string, value: string): void {
  const before = element.getAttribute(name);
  element.setAttribute(name, value);
  onUndo(() => element.getAttribute(name) === value && writeAttribute(element, name, before));
}

/** Call before setting these properties of an element's style. Those that the page sets meanwhile stay. */
export function keepStyles(element: Element & ElementCSSInlineStyle, names: string[]): void {
  if (!undos) return;
  const style = own(element, 'style');
  const attribute = element.getAttribute('style');
  const text = style.cssText;
  const before = [...style].map((name) => [name, style.getPropertyValue(name), style.getPropertyPriority(name)]);
  onUndo(() => {
    for (const name of names) if (style.getPropertyPriority(name)) style.removeProperty(name);
    // Setting a shorthand replaces its longhands.
    const replaced = before.filter(([name = '']) => names.some((ours) => name.startsWith(ours)));
    for (const [name = '', value = '', priority] of replaced)
      if (!style.getPropertyValue(name)) style.setProperty(name, value, priority);
    const declarations = (css: string): string => css.split(/; ?/).toSorted().join();
    if (declarations(style.cssText) === declarations(text)) restoreText(element, attribute, text);
  });
}

/** Even the spelling of the attribute is put back, where the page's policy allows. */
function restoreText(element: Element & ElementCSSInlineStyle, attribute: string | null, text: string): void {
  if (attribute === null || attribute === text) return writeAttribute(element, 'style', attribute);
  element.setAttribute('style', attribute);
  if (own(element, 'style').cssText !== text) writeAttribute(element, 'style', text);
}

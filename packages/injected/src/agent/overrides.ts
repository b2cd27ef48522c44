import { valuesOf, withComputedValues } from '../computed-values.ts';
import { OUR_SHEET_MEDIA, OWN_VALUES } from '../marks.ts';

export type Pseudo = '' | '::before' | '::after' | '::backdrop';

const ID = 'data-difftool-id';
let lastId = 0;

function recordOwnValues(element: Element, names: string[], pseudo: Pseudo): void {
  const own = JSON.parse(element.getAttribute(OWN_VALUES) ?? '{}') as Record<string, string>;
  withComputedValues([element.getRootNode() as Document | ShadowRoot], () => {
    const read = valuesOf(element, pseudo);
    // What an element cuts off has to match the shot, or the snapshot would take content that is shown for hidden.
    for (const name of names.filter((known) => !known.startsWith('overflow'))) own[pseudo + name] ??= read(name) ?? '';
  });
  element.setAttribute(OWN_VALUES, JSON.stringify(own));
}

/** Adds a style sheet that the snapshot leaves out. */
export function adoptStyle(css: string): void {
  const sheet = new CSSStyleSheet({ media: OUR_SHEET_MEDIA });
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
}

/** Sets styles that beat the page's own, and that the snapshot sees through. What it gives takes them back. */
export function override(element: Element, styles: Record<string, string>, pseudo: Pseudo = ''): () => void {
  recordOwnValues(element, Object.keys(styles), pseudo);
  if (!element.hasAttribute(ID)) element.setAttribute(ID, String(++lastId));
  const declarations = Object.entries({ ...styles, transition: 'none' }).map(
    ([name, value]) => `${name}:${value}!important`,
  );
  const sheet = new CSSStyleSheet({ media: OUR_SHEET_MEDIA });
  // In a layer, an important declaration beats those outside any, whatever their specificity.
  sheet.replaceSync(`@layer difftool{[${ID}="${element.getAttribute(ID)}"]${pseudo}{${declarations.join(';')}}}`);
  const root = element.getRootNode() as Document | ShadowRoot;
  root.adoptedStyleSheets.push(sheet);
  return () => void (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet));
}

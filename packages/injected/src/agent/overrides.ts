import { OUR_SHEET_MEDIA, OWN_VALUES } from '../marks.ts';

export type Pseudo = '' | '::before' | '::after' | '::backdrop';

const ID = 'data-difftool-id';
let lastId = 0;

function recordOwnValues(element: Element, names: string[], pseudo: Pseudo): void {
  const own = JSON.parse(element.getAttribute(OWN_VALUES) ?? '{}') as Record<string, string>;
  // What an element cuts off has to match the shot, or the snapshot would take content that is shown for hidden.
  for (const name of names.filter((known) => !known.startsWith('overflow'))) {
    // Firefox has no map of computed styles.
    own[pseudo + name] ??=
      pseudo || !element.computedStyleMap
        ? getComputedStyle(element, pseudo).getPropertyValue(name)
        : element.computedStyleMap().getAll(name).join(', ');
  }
  element.setAttribute(OWN_VALUES, JSON.stringify(own));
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

// Computed values as style sheets give them: `auto`, percentages and `currentcolor` stay, so they do not depend on layout.
import { OUR_SHEET_MEDIA } from './marks.ts';

/** What `getComputedStyle` gives as laid out. */
const LAID_OUT =
  /^((min-)?(width|height)|top|right|bottom|left|(margin|padding)-\w+|grid-template-(columns|rows)|transform)$/;
const MAY_BE_CURRENT_COLOR = /^(border-\w+|outline|text-decoration|-webkit-text-fill)-color$/;
const MARK_COLOR = 'rgb(1, 2, 3)';
const MARK_SIZE = 1000;

// Firefox has no map of computed styles. A pseudo-element that has no box inherits the same values, and shows them as they are.
const PROBE = `@layer difftool{::backdrop{${Object.entries({
  all: 'inherit',
  display: 'none',
  animation: 'none',
  transition: 'none',
  color: MARK_COLOR,
  'font-size': `${MARK_SIZE}px`,
})
  .map(([name, value]) => `${name}:${value}!important`)
  .join(';')}}}`;

const hasMap = (): boolean => 'computedStyleMap' in Element.prototype;

/** Runs `read`, in which `valuesOf` can be used on the elements of these roots. */
export function withComputedValues<Result>(roots: (Document | ShadowRoot)[], read: () => Result): Result {
  if (hasMap()) return read();
  const sheet = new CSSStyleSheet({ media: OUR_SHEET_MEDIA });
  sheet.replaceSync(PROBE);
  for (const root of roots) root.adoptedStyleSheets.push(sheet);
  try {
    return read();
  } finally {
    for (const root of roots) root.adoptedStyleSheets.pop();
  }
}

/** Those of a pseudo-element are as laid out, since no browser offers more. */
export function valuesOf(element: Element, pseudo: string): (name: string) => string | undefined {
  if (pseudo) {
    const style = getComputedStyle(element, pseudo);
    return (name) => style.getPropertyValue(name);
  }
  if (hasMap()) {
    const map = element.computedStyleMap();
    return (name) => (CSS.supports(name, 'initial') ? map.getAll(name).join(', ') : undefined);
  }
  const [style, probe] = [getComputedStyle(element), getComputedStyle(element, '::backdrop')];
  return (name) => {
    const value = style.getPropertyValue(name);
    if (LAID_OUT.test(name)) return probe.getPropertyValue(name);
    if (MAY_BE_CURRENT_COLOR.test(name)) return probe.getPropertyValue(name) === MARK_COLOR ? 'currentcolor' : value;
    // A line height that grows with the font is a bare number.
    if (name === 'line-height' && probe.lineHeight !== value) return String(parseFloat(probe.lineHeight) / MARK_SIZE);
    return value;
  };
}

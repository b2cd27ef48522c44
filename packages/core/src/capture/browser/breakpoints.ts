const LENGTH = String.raw`([\d.]+)(px|r?em)`;
/** `(min-width: 48em)`, `(width <= 767px)` and `(600px < width)`. */
const WIDTH_AFTER = new RegExp(String.raw`(?:(min|max)-width\s*:|width\s*([<>]=?))\s*${LENGTH}`, 'g');
const WIDTH_BEFORE = new RegExp(String.raw`${LENGTH}\s*([<>]=?)\s*width`, 'g');
/** In a media query, whatever the page's own font size. */
const EM = 16;

/** For each limit in a media query, the narrowest whole width that lies above it. */
export function breakpointsIn(query: string): number[] {
  const above = (length: string, unit: string, includesLimit: boolean): number => {
    const pixels = Number(length) * (unit === 'px' ? 1 : EM);
    return includesLimit ? Math.ceil(pixels) : Math.floor(pixels) + 1;
  };
  return [
    ...Array.from(query.matchAll(WIDTH_AFTER), ([, bound, sign, length = '', unit = '']) =>
      above(length, unit, bound === 'min' || sign === '>=' || sign === '<'),
    ),
    ...Array.from(query.matchAll(WIDTH_BEFORE), ([, length = '', unit = '', sign]) =>
      above(length, unit, sign === '<=' || sign === '>'),
    ),
  ];
}

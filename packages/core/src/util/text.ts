const MOST_NAMED = 3;

/** The first few, and how many more there are. */
export const firstFew = (names: string[], separator: string, beforeRest = separator): string =>
  names.slice(0, MOST_NAMED).join(separator) +
  (names.length > MOST_NAMED ? `${beforeRest}and ${names.length - MOST_NAMED} more` : '');

export const countOf = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A percentage to two decimals, or to two digits where that would hide it. Only 0 is "0%" and only 1 is "100%". */
export function formatRatio(ratio: number): string {
  const percent = ratio * 100;
  if (ratio === 0 || ratio >= 1) return `${Math.round(percent)}%`;
  const decimals = Math.min(Math.max(2, 1 - Math.floor(Math.log10(percent))), 20);
  return `${Math.min(percent, 99.99)
    .toFixed(decimals)
    .replace(/\.?0+$/, '')}%`;
}

export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

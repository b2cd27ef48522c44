// Tells the class names and ids that people chose from those that a build made up.

const GENERATED_PREFIX = /^(css|sc|jsx|jss|svelte|astro|emotion|ng|_ng\w+|radix|headlessui|react-aria|ember)[-\d]/;
const UTILITY =
  /^-?([mp][trblxyse]?|[wh]|min|max|d|g|gap|gx|gy|bg|text|font|fw|fs|lh|align|justify|items|self|flex|grid|col|row|space|border|rounded|shadow|opacity|z|top|left|right|bottom|inset|leading|tracking|overflow|position|float|order|is|has|js)(-|$)|^(block|inline(-\w+)?|hidden|relative|absolute|fixed|sticky|active|show|clearfix|notranslate)$|[:[/.!@]/;

/** `a1B2c` and `kQzXwP` do; `h2`, `col12` and `navBar` do not. */
function looksRandom(word: string): boolean {
  if (/^\d{4,}$/.test(word)) return true;
  if (word.length < 5) return false;
  return (
    /\d[a-z]/i.test(word) || /[a-z]\d{3}/i.test(word) || (word.length < 9 && /[A-Z].?[A-Z]|[a-z][A-Z].?$/.test(word))
  );
}

/** The part of a name that stays from build to build: all of it, `Button_primary` of `Button_primary__a1B2c`, or none. */
export function stablePart(name: string): string {
  if (GENERATED_PREFIX.test(name) || /^[:«]|^_r_/i.test(name)) return '';
  const moduleName = /^([a-z\d-]+_[a-z\d-]+)__[\w-]{5}$|^(_[a-z][\w-]*)_[a-z\d]{5}_\d+$/i.exec(name);
  if (moduleName) return moduleName[1] ?? moduleName[2] ?? '';
  const random = [...name.matchAll(/[a-z\d]+/gi)].find(([word]) => looksRandom(word));
  if (!random) return name;
  const before = name.slice(0, random.index).replace(/[-_]+$/, '');
  return before.length < 3 ? '' : before;
}

/** Such as `mt-4` and `d-flex`, which say how an element results and not what it is. */
export const isUtility = (name: string): boolean => UTILITY.test(name);

export const hasGeneratedName = (selector: string): boolean =>
  (selector.match(/(?<=[.#])[\w-]+/g) ?? []).some((name) => stablePart(name) !== name) ||
  /\[(data-(v|astro-cid)-|_ng)/.test(selector);

// Tells the class names and ids that people chose from those that a build made up.

const GENERATED_PREFIX = /^(css|mui|sc|jsx|jss|svelte|astro|emotion|ng|_ng\w+|radix|headlessui|react-aria|ember)[-\d]/;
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

/** How bundlers name a class of a CSS module. `stable` is what they keep from build to build, and `local` what was written. */
const MODULE_NAMES = [
  /^.+-module(?<stable>)__[\w-]{6}__(?<local>.+)$/,
  /^(?<stable>[a-z\d-]+_(?<local>[a-z\d-]+))__[\w-]{5}$/i,
  /^(?<stable>_(?<local>[a-z][\w-]*))_[a-z\d]{5}_\d+$/i,
  /^(?=.{0,6}[A-Z\d])(?![A-Z][a-z]{5}_)_?[\w-]{6}(?<stable>)_(?<local>[a-z][\w-]*)$/,
];

function inModule(name: string): { stable: string; local: string } | undefined {
  if (!name.includes('_')) return undefined;
  const { stable, local } = MODULE_NAMES.map((pattern) => pattern.exec(name)?.groups).find(Boolean) ?? {};
  return local === undefined ? undefined : { stable: stable || `_${local}`, local };
}

/** A class as its author wrote it: `primary` of `Button_primary__a1B2c`. */
export const localName = (name: string): string => inModule(name)?.local ?? name;

/** The part of a name that stays from build to build: all of it, `Button_primary` of `Button_primary__a1B2c`, or none. */
export function stablePart(name: string): string {
  if (GENERATED_PREFIX.test(name) || /^[:«]|^_r_/i.test(name)) return '';
  const moduleName = inModule(name);
  if (moduleName) return moduleName.stable;
  // Such as `md:w-1/2`, `bg-[#1da1f2]` and `text-2xl`, whose digits were chosen.
  if (/[:[/]|^[a-z-]+-\d+x[sl]$/.test(name)) return name;
  const random = [...name.matchAll(/[a-z\d]+/gi)].find(([word]) => looksRandom(word));
  if (!random) return name;
  const before = name.slice(0, random.index).replace(/[-_]+$/, '');
  return before.length < 3 ? '' : before;
}

/** Such as `mt-4` and `d-flex`, which say how an element looks and not what it is. */
export const isUtility = (name: string): boolean => UTILITY.test(name);

const NAME_IN_SELECTOR = /(?<!\\)([.#])((?:\\[\da-f]{1,6} ?|\\.|[\w-])+)/gi;
const SCOPE = /\[(?:data-(?:v|astro-cid)-|_ng)[^\]]*\]/g;

const unescaped = (name: string): string =>
  name.replace(/\\(?:([\da-f]{1,5}) ?|(.))/gi, (_, code?: string, plain?: string) =>
    code ? String.fromCodePoint(Number.parseInt(code, 16)) : (plain ?? ''),
  );

/** The classes and ids that a selector names. */
export const namesInSelector = (selector: string): string[] =>
  Array.from(selector.matchAll(NAME_IN_SELECTOR), ([, , name = '']) => unescaped(name));

/** A selector without what a build made up, which is then the same on both sides and in later runs. */
export const stableSelector = (selector: string): string =>
  selector
    .replace(SCOPE, '')
    .replace(NAME_IN_SELECTOR, (whole, mark: string, name: string) => {
      const stable = stablePart(unescaped(name));
      return stable === unescaped(name) ? whole : stable && mark + stable;
    })
    .replaceAll(':where()', '');

export const hasGeneratedName = (selector: string): boolean => stableSelector(selector) !== selector;

/** Whether a CSS-in-JS library made the rule, so that its selector says nothing of where it was written. */
export const isMadeByScript = (selector: string): boolean =>
  namesInSelector(selector).some((name) => !stablePart(name) && !/^(svelte|astro|jsx)-/.test(name));

/** A file's name without its folder, its extension and the hash that a build put in. */
export function stemOf(address: string): string {
  const stem = address.replace(/.*\//, '').replace(/\..*/, '');
  return stem.replace(/-[\w-]{8}$/, (hash) => (/[A-Z]|\d[a-z]/.test(hash) ? '' : hash));
}

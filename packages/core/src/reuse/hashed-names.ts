// In a bundle, one edit renames every file up to the entry. Those files differ only in each other's names.

const EXTENSION = /\.(?:m?js|css|png|jpe?g|gif|webp|avif|svg|woff2?)(?=\.map\b|["'`)?#\\>\s,]|$)/g;
/** As in `main.3f9a1c0b.chunk` from webpack, or `index-B-x_12aB` from Vite. */
const HASH_AT_END = /(?<=[-._/"'`])([\da-f]{8,32})(?:\.[a-z]+){0,2}$|(?<=[-./])([\w-]{8})$/;
const LONGEST_END = 64;
/** webpack keeps its chunks' hashes in a table, as in `{12:"3f9a1c0b"}[id]+".chunk.js"`. */
const TABLE_END = /"\}\)?\[\w+\]\+"[.\w]*\.(?:js|css)"/g;
const HASH_IN_TABLE = /(?<=:")[\da-f]{8,32}(?=")/g;
/**
 * Each build of Next has a random id, which names a folder. Its router also finds it as `b` in the first row of React's
 * data: at the start of the row, or at its end, after a reference. In HTML, the row's quotes are escaped.
 */
const NEXT_BUILD_ID = [
  /\/_next\/static\/([\w-]{21})\/_buildManifest\.js/,
  /\b0:\{\\?"b\\?":\\?"([\w-]{21})\\?",/,
  /"\$[@\w]{1,12}\\?",\\?"b\\?":\\?"([\w-]{21})\\?"\}(?:\n|\\n)/,
];

export interface WithoutHashes {
  /** The text with a mark in the place of each hash. */
  rest: string;
  hashes: string[];
}

/** Takes the hashes out of the names of files in a text. */
export function withoutHashes(text: string): WithoutHashes {
  const found: { at: number; hash: string }[] = [];
  for (const { index } of text.matchAll(EXTENSION)) {
    const start = Math.max(0, index - LONGEST_END);
    const match = HASH_AT_END.exec(text.slice(start, index));
    if (match) found.push({ at: start + match.index, hash: match[1] ?? match[2]! });
  }
  let searched = 0;
  for (const { index } of text.matchAll(TABLE_END)) {
    const start = searched + text.slice(searched, index).lastIndexOf('{') + 1;
    for (const match of text.slice(start, index + 1).matchAll(HASH_IN_TABLE))
      found.push({ at: start + match.index, hash: match[0] });
    searched = index;
  }
  for (const pattern of NEXT_BUILD_ID) {
    const [, id] = pattern.exec(text) ?? [];
    for (const { index } of id ? text.matchAll(new RegExp(id, 'g')) : []) found.push({ at: index, hash: id! });
  }
  let [rest, end] = ['', 0];
  const hashes: string[] = [];
  for (const { at, hash } of found.toSorted((a, b) => a.at - b.at)) {
    if (at < end) continue;
    rest += `${text.slice(end, at)}\0`;
    end = at + hash.length;
    hashes.push(hash);
  }
  return { rest: rest + text.slice(end), hashes };
}

/** Which hash has become which. Each has one new name, and no two share one. */
export class Renames {
  readonly #to = new Map<string, string>();
  readonly #taken = new Set<string>();
  readonly #changed: [string, string][] = [];

  /** `fixed` are hashes that the page shows, so that a new one would be a change. */
  constructor(fixed: string[]) {
    this.learn(fixed, fixed);
  }

  get any(): boolean {
    return this.#changed.length > 0;
  }

  /** Takes the hashes of one file before and after. False when they contradict what is known. */
  learn(before: string[], after: string[]): boolean {
    return (
      before.length === after.length &&
      before.every((from, at) => {
        const to = after[at]!;
        if (this.#to.has(from) || this.#taken.has(to)) return this.#to.get(from) === to;
        this.#to.set(from, to);
        this.#taken.add(to);
        if (from !== to) this.#changed.push([from, to]);
        return true;
      })
    );
  }

  /** The address as it would now be asked for. */
  apply(address: string): string {
    const present = this.#changed.map(([from]) => from).filter((from) => address.includes(from));
    return present.length > 0
      ? address.replace(new RegExp(present.join('|'), 'g'), (from) => this.#to.get(from)!)
      : address;
  }
}

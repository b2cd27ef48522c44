import * as dom from './dom.ts';

export interface Respelling {
  /** What to replace, and with what. Of two that start alike, the longer comes first. */
  pairs: [from: string, to: string][];
  /** Texts that stay as they are, with their white space collapsed. */
  keep: string[];
}

/** Replaces words in the page's text and in its fields. */
export function respell({ pairs, keep }: Respelling): void {
  const replacements = new Map(pairs);
  const pattern = new RegExp(pairs.map(([from]) => from.replace(/[^\w]/g, '\\$&')).join('|'), 'g');
  const respelt = (text: string): string => {
    const changed = text.replace(pattern, (from) => replacements.get(from) ?? from);
    const plain = changed === text ? '' : text.replace(/\s+/g, ' ').trim();
    return plain && keep.includes(plain) ? text : changed;
  };
  for (const root of dom.roots()) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode as Text;
      const text = node.parentElement?.matches('style, script') ? node.data : respelt(node.data);
      if (text !== node.data) node.data = text;
    }
  }
  for (const field of dom.all('input:not([type="file"]), textarea') as HTMLInputElement[]) {
    if (respelt(field.value) !== field.value) field.value = respelt(field.value);
  }
}

import { digest } from '../digest.ts';
import * as dom from './dom.ts';

/** Something that no shot shows. Its digest still tells whether the two sides agree on it. */
export interface Unseen {
  kind: 'consent' | 'scrolled';
  selector: string;
  digest: string;
}

/** For content that is out of every shot's reach: its size and its text, less what is masked. */
export function unseenContent(element: Element, isMasked: (element: Element) => boolean): Unseen {
  const parts = [`${element.scrollWidth}x${element.scrollHeight}`];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: owner } = walker.currentNode as Text;
    if (owner && !owner.matches('script, style') && !isMasked(owner)) parts.push(data);
  }
  return { kind: 'scrolled', selector: dom.nameOf(element), digest: digest(parts.join(' ')) };
}

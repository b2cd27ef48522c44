// What a page says of itself: whether it is a not-found page, and how many others it leads to.
import * as dom from './dom.ts';

export interface Outline {
  /** Its first heading or its title says "not found", and it has little else to say. */
  saysNotFound: boolean;
  /** Its words and images, if they are few enough for a not-found page. */
  fewWords: string | null;
  /** How many other pages of its host it links to. */
  linkedPages: number;
}

const NOT_FOUND = [
  /^\W*((error|http|oops)\W*)?404\W*(error\W*)?$/i,
  /^\W*404\s*[-–—:|!.]/,
  /^\W*(404\W+)?([\p{L}!,]+ ){0,3}not found\W*(404\W*)?$/iu,
  /\b(page|route)\b.{0,30}\b(not (be )?found|(can['’]t|couldn['’]t|cannot) be found|does(n['’]t| not) exist)\W*$/i,
  /\b(can['’]t|couldn['’]t|cannot|could not) find (the|that|this) page\b/i,
  /^\W*(seite nicht gefunden|page (introuvable|non trouvée)|página no encontrada|página não encontrada|pagina non trovata|pagina niet gevonden|страница не найдена|ページが見つかりません|页面(未找到|不存在))\W*$/i,
];

const FRAME = 'nav, header:not(main *), footer, aside, [role=navigation]';
const UNSEEN = 'script, style, noscript, template';
/** An article about such errors is longer. */
const MOST_CHARACTERS = 600;

/** The text that is the page's own, hidden or not, so that it is the same at every width. Null when there is much. */
function ownText(): string | null {
  const walker = document.createTreeWalker(document.body ?? document.documentElement, NodeFilter.SHOW_TEXT);
  let text = '';
  while (text.length <= MOST_CHARACTERS && walker.nextNode()) {
    const words = walker.currentNode.nodeValue?.trim();
    if (words && !walker.currentNode.parentElement?.closest(`${FRAME}, ${UNSEEN}`)) text += `${words} `;
  }
  return text.length <= MOST_CHARACTERS ? text : null;
}

function headings(): string[] {
  const shown = dom.all('h1, h2, h3').filter((each) => each.checkVisibility() && !each.closest(FRAME));
  const [first = '', second = ''] = shown.map((heading) => heading.textContent?.trim() ?? '');
  // React Router's own page has the status under a heading of its own.
  return [first, ...(/^(unexpected application error|oops|sorry)\W*$/i.test(first) ? [second] : [])];
}

const pageOf = ({ pathname, hash }: Pick<Location, 'pathname' | 'hash'>): string =>
  pathname.replace(/\/(index\.html?)?$/, '') + (/^#!?\/./.test(hash) ? hash : '');

export function outline(): Outline {
  const text = ownText();
  const labels = text === null ? [] : [...headings(), text.trim(), ...document.title.split(/\s[-–—|·]\s/)];
  const links = (dom.all('a[href]') as HTMLAnchorElement[]).filter((link) => link.origin === location.origin);
  return {
    saysNotFound: labels.some((label) => NOT_FOUND.some((pattern) => pattern.test(label))),
    fewWords: text && [text, ...dom.all('img').map((image) => image.getAttribute('src'))].join(' '),
    linkedPages: new Set(links.map(pageOf).filter((page) => page !== pageOf(location))).size,
  };
}

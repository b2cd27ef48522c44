// What a page shows apart from its navigation, header and footer.
import { OURS } from '../marks.ts';
import { groundOf, rgbaOf } from './colours.ts';
import * as dom from './dom.ts';

export interface MainArea {
  /** It is all that the page shows. */
  isWholePage: boolean;
  /** Without the words of loading signs. Only its start, once that is enough to know that there is content. */
  text: string;
  /** The length of that text, less headings, labels and code. */
  prose: number;
  /** It has a picture, a frame, a form field or a box that stands out. */
  hasPicture: boolean;
  /** It has a spinner, a skeleton or a word about loading. */
  hasLoadingSign: boolean;
}

const FRAME =
  'nav, header, footer, aside, [role="navigation"], [role="banner"], [role="contentinfo"], [role="complementary"]';
const FRAME_NAME = /(^|[\s_-])(nav|nav-?bar|(top|side|app|tool)-?bar|side-?nav|header|footer|drawer)($|[\s_-])/i;
const SIGN_NAME =
  /(^|[\s_-]|Mui)(spin(ner)?|(pre)?loader|loading|skeleton|shimmer|pulse|placeholder-(glow|wave))($|[\s_-])/i;
export const LOADING_WORD =
  /loading|fetching|retrieving|initiali[sz]ing|please wait|one moment|wird geladen|l[aä]d(en|t)|chargement|cargando|carregando|caricamento|загрузка|読み込み中|加载中|載入中|로딩 중/i;
const LOADING_WORDS = new RegExp(String.raw`^(${LOADING_WORD.source})(\P{L}*|(?!\p{L}).{0,30}(…|\.\.\.))$`, 'iu');
const NO_PROSE = 'h1, h2, h3, h4, h5, h6, a, button, label, th, option, pre, code, [role="tab"]';
const ENOUGH_PROSE = 700;
/** A picture smaller than this each way is an icon or a logo. */
const ICON_SIZE = 100;
/** Of 255. A skeleton's boxes are nearer than this to what is behind them. */
const STANDS_OUT = 64;

const namesOf = (element: Element): string => `${element.getAttribute('class')} ${element.getAttribute('id')}`;

export const isLoadingText = (text: string): boolean => LOADING_WORDS.test(text.trim());

/** A class such as `loading` often stays on a wrapper, so an element with content of its own is no sign. */
export function isLoadingSign(element: Element): boolean {
  const isNamedSo =
    element.matches('[aria-busy="true"], progress:indeterminate, [role="progressbar"]:not([aria-valuenow])') ||
    SIGN_NAME.test(namesOf(element));
  const text = isNamedSo ? (element.textContent?.trim() ?? '') : '';
  return isNamedSo && (text === '' || isLoadingText(text)) && !element.matches('img, :has(img, canvas, video, iframe)');
}

/** A header that fills the screen is a landing page's content, and a wrapper may be named for the bar that it holds. */
function isFrame(element: Element): boolean {
  if (!element.matches(FRAME) && !FRAME_NAME.test(namesOf(element))) return false;
  const { width, height } = element.getBoundingClientRect();
  return (height < innerHeight * 0.4 || width < innerWidth * 0.4) && !element.querySelector('main');
}

function standsOut(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  if (element.matches('input, textarea, select, canvas, video, audio, iframe, embed, object'))
    return width * height > 1;
  if (element.matches('img, svg')) return Math.max(width, height) >= ICON_SIZE;
  if (width * height === 0) return false;
  const { backgroundImage, backgroundColor, borderTopColor, borderTopWidth } = getComputedStyle(element);
  const ground = rgbaOf(groundOf(dom.lineage(element)[1] ?? element));
  const differs = (colour: string): boolean => {
    const [red, green, blue, alpha] = rgbaOf(colour);
    return [red, green, blue].some((value, channel) => (Math.abs(value - ground[channel]!) * alpha) / 255 > STANDS_OUT);
  };
  const colours = [
    backgroundColor,
    ...(borderTopWidth === '0px' ? [] : [borderTopColor]),
    ...(backgroundImage.match(/\b(rgba?|oklch|oklab)\([^)]*\)/g) ?? []),
  ];
  return backgroundImage.includes('url(') || colours.some(differs);
}

/** A badge or a thumbnail may be all that a page has. The logo of a splash screen is not content. */
const isSmallPicture = (element: Element): boolean =>
  element instanceof HTMLImageElement &&
  element.naturalWidth > 0 &&
  element.width > 1 &&
  !/logo|splash|spin|loade?(r|ing)/i.test(
    `${namesOf(element)} ${element.alt} ${element.src.slice(0, 300).split('/').at(-1)}`,
  );

/** A spinner with no telling name: all that there is, small, and turning for ever. */
function isLoneSpinner(elements: Element[]): boolean {
  const isTurning = (element: Element): boolean =>
    element.clientHeight < ICON_SIZE &&
    element
      .getAnimations()
      .some(
        ({ effect }) =>
          effect?.getComputedTiming().endTime === Infinity &&
          /rotate/.test(JSON.stringify((effect as KeyframeEffect).getKeyframes())),
      );
  const spinner = elements.find(isTurning);
  return (
    !!spinner && elements.every((other) => other.contains(spinner) || spinner.contains(other) || !standsOut(other))
  );
}

/** Reads what `root` shows. `given` are elements that count as content, whatever is in them. */
export function readArea(root: Element, given: Set<Element>, skipsFrame: boolean): MainArea {
  const area: MainArea = { isWholePage: true, text: '', prose: 0, hasPicture: false, hasLoadingSign: false };
  const elements: Element[] = [];

  function read(node: Node, isProse: boolean, mayBeFrame: boolean): void {
    if (node instanceof Text) {
      const text = node.data.replace(/\s+/g, ' ').trim();
      if (isLoadingText(text)) area.hasLoadingSign = true;
      else if (text)
        [area.text, area.prose] = [`${area.text} ${text}`.trimStart(), area.prose + (isProse ? text.length : 0)];
    }
    if (!(node instanceof Element) || node.hasAttribute(OURS)) return;
    // What is only transparent is about to fade in.
    if (!node.checkVisibility({ visibilityProperty: true }) && getComputedStyle(node).display !== 'contents') return;
    if (given.has(node)) return void (area.hasPicture = true);
    if (node !== root && mayBeFrame && isFrame(node)) return void (area.isWholePage = false);
    if (isLoadingSign(node)) return void (area.hasLoadingSign ||= dom.isShown(node));
    if (node !== root) elements.push(node);
    const inContent = node.matches('main, article, dialog, [role="main"], [role="dialog"]');
    const holdsProse = isProse && !node.matches(NO_PROSE);
    for (const child of dom.shownChildren(node))
      if (area.prose < ENOUGH_PROSE) read(child, holdsProse, mayBeFrame && !inContent);
  }

  read(root, true, skipsFrame);
  if (area.prose >= ENOUGH_PROSE) return area;
  area.hasLoadingSign ||= area.text === '' && isLoneSpinner(elements);
  // A coloured wrapper round a spinner is no content, and nor is the search box above it.
  const mayBeContent = (element: Element): boolean =>
    !area.hasLoadingSign || element.matches('img, canvas, video, iframe, embed, object');
  area.hasPicture ||= elements.some(
    (element) => (mayBeContent(element) && standsOut(element)) || (!area.hasLoadingSign && isSmallPicture(element)),
  );
  return area;
}

export function readMainArea(given: Set<Element>): MainArea {
  const page = readArea(document.body ?? document.documentElement, given, true);
  const main = dom.all('main, [role="main"]', [document]).find((element) => element.checkVisibility());
  if (!main || page.prose >= ENOUGH_PROSE) return page;
  const inMain = readArea(main, given, false);
  // Sloppy markup leaves `main` empty beside the content, and a dialog is often drawn outside it.
  const hasContentBeside =
    page.prose - inMain.prose > 200 || dom.all('dialog:modal, [role="dialog"]', [document]).some(dom.isShown);
  return hasContentBeside ? page : { ...inMain, isWholePage: page.isWholePage && page.text === inMain.text };
}

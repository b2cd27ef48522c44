import type { Box } from '@difftool/diff';
import * as dom from './dom.ts';

export interface OverlayRules {
  /** Selectors of what is always hidden. */
  known: string[];
  /** Also hide what reads like a consent dialog. */
  guessConsent: boolean;
}

let rules: OverlayRules = { known: [], guessConsent: false };

export const setRules = (given: OverlayRules): void => void (rules = given);

const CONSENT_NAME = /cookie|consent|gdpr/i;
const CONSENT_TEXT =
  /\b(us(e|es|ing|a\w*)|accept\w*|allow|verwende\w*|nutz\w+|utili[sz]\w+|gebruik\w*)\b[^.]{0,60}\bcookies\b|\bcookies? (policy|settings|preferences|consent|notice)|\bvalue your privacy/i;
const CONSENT_ANSWER =
  /\b(accept\w*|agree|allow|reject|decline|got it|ok(ay)?|understand|akzeptieren|zustimmen|acept\w+|accett\w+|aceit\w+|akkoord)\b/i;
const LONGEST_CONSENT_TEXT = 3000;
const hidden = new Map<HTMLElement, { selector: string; box: Box } | null>();

function asksForConsent(element: HTMLElement): boolean {
  const text = element.innerText ?? '';
  if (!dom.isShown(element) || text.length > LONGEST_CONSENT_TEXT) return false;
  if (element.querySelector('main, nav, [type="password"]')) return false;
  const names = ['id', 'class', 'aria-label'].map((name) => element.getAttribute(name)).join(' ');
  if (!CONSENT_TEXT.test(text) && !(CONSENT_NAME.test(names) && /cookie|consent|privacy/i.test(text))) return false;
  const answers = [...element.querySelectorAll<HTMLInputElement>('button, a, [role="button"], input')];
  return (
    CONSENT_NAME.test(names) || answers.some((answer) => CONSENT_ANSWER.test(answer.innerText || answer.value || ''))
  );
}

/** A dialog's veil is often an empty element beside it. */
const backdropsOf = (dialog: HTMLElement, fixed: HTMLElement[]): HTMLElement[] =>
  fixed.filter(
    (element) =>
      (element === dialog.previousElementSibling ||
        element === dialog.nextElementSibling ||
        /backdrop/.test(element.className)) &&
      element.localName === 'div' &&
      element.childElementCount === 0 &&
      !element.innerText &&
      Number(getComputedStyle(element).zIndex) > 0 &&
      dom.screenShare(element) > 0.9,
  );

/** The element that holds an overlay often has no size of its own. */
function largestBoxIn(element: HTMLElement): Box | undefined {
  return [element, ...element.querySelectorAll('*'), ...(element.shadowRoot?.querySelectorAll('*') ?? [])]
    .filter((part) => dom.isShown(part))
    .map((part) => dom.boxOf(part.getBoundingClientRect()))
    .filter(({ width, height }) => width * height > 0)
    .toSorted((a, b) => b.width * b.height - a.width * a.height)[0];
}

function releaseScrollLock(): void {
  for (const element of [document.documentElement, document.body]) {
    const { overflowY, position } = getComputedStyle(element);
    if (/hidden|clip/.test(overflowY)) dom.force(element, { 'overflow-y': 'auto' });
    if (position === 'fixed') dom.force(element, { position: 'static' });
  }
}

function isInFront(element: HTMLElement): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
  const y = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
  return element.contains((element.getRootNode() as Document).elementFromPoint(x, y));
}

/** Hides the overlays among the known ones and the fixed elements given. Says whether it found a new one. */
export function hide(fixed: HTMLElement[], roots: (Document | ShadowRoot)[]): boolean {
  const guessed = rules.guessConsent ? fixed.filter(asksForConsent) : [];
  const found = [...dom.all(rules.known.join(','), roots), ...guessed].filter(
    (element) =>
      element !== document.body && element !== document.documentElement && getComputedStyle(element).display !== 'none',
  );
  const overlays = [...found, ...guessed.flatMap((dialog) => backdropsOf(dialog, fixed))];
  const isNew = overlays.some((element) => !hidden.has(element));
  for (const element of overlays) {
    const box = largestBoxIn(element);
    const selector = rules.known.find((known) => element.matches(known)) ?? dom.nameOf(element);
    if (!hidden.get(element)) hidden.set(element, box ? { selector, box } : null);
    // An open modal dialog keeps the rest of the page from being clicked, even unseen.
    for (const dialog of [element, ...element.querySelectorAll('dialog')])
      if (dialog instanceof HTMLDialogElement) dialog.close();
    dom.force(element, { display: 'none' });
  }
  if (overlays.some((element) => hidden.get(element))) releaseScrollLock();
  return isNew;
}

export const listHidden = (): { selector: string; box: Box }[] =>
  [...hidden.values()].filter((overlay) => overlay !== null);

export const isInHidden = (element: Element): boolean => dom.lineage(element).some((outer) => hidden.has(outer));

/** The names of the fixed elements that are in front of more than a third of the first screen. */
export const covering = (fixed: HTMLElement[]): string[] =>
  fixed
    .filter((element) => dom.isShown(element) && dom.screenShare(element) > 1 / 3 && isInFront(element))
    .map((element) => dom.nameOf(element));

/** A step may accept a consent dialog that has already been hidden. Says whether it clicked one of the matches there. */
export function clickInHiddenOverlay(matches: Element[]): boolean {
  if (matches.some((match) => match.checkVisibility())) return false;
  const target = matches.find(isInHidden) as HTMLElement | undefined;
  target?.click();
  return target !== undefined;
}

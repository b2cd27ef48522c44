import { areaOf, type Box } from '@difftool/diff';
import { digest } from '../digest.ts';
import { own } from '../own.ts';
import { asksForConsent } from './consent-words.ts';
import * as dom from './dom.ts';
import type { Unseen } from './unseen.ts';

export interface OverlayRules {
  /** Selectors of what is always hidden. */
  known: string[];
  /** Those of them that are consent dialogs. */
  consent: string[];
  /** Also hide what reads like a consent dialog. */
  guessConsent: boolean;
}

let rules: OverlayRules = { known: [], consent: [], guessConsent: false };

export const setRules = (given: OverlayRules): void => void (rules = given);

interface Hidden {
  selector: string;
  /** Null while it has shown nothing. */
  box: Box | null;
  isConsent: boolean;
  /** A digest of how it looked. */
  look: string;
  /** Its own inline `display`. */
  display: string;
}

const hidden = new Map<HTMLElement, Hidden>();
/** What a step opened, which is what its shot is for. */
const opened = new Set<Element>();

function isConsentDialog(element: HTMLElement): boolean {
  const hasOtherBusiness =
    'main, nav, textarea, input:not([type="checkbox"], [type="radio"], [type="button"], [type="submit"], [type="hidden"])';
  if (!dom.isShown(element) || element.querySelector(hasOtherBusiness)) return false;
  return asksForConsent({
    text: element.innerText ?? '',
    names: ['id', 'class', 'aria-label'].map((name) => element.getAttribute(name)).join(' '),
    answers: [
      ...element.querySelectorAll<HTMLInputElement>('button, a, [role="button"], [type="button"], [type="submit"]'),
    ].map((answer) => answer.innerText || answer.value || ''),
  });
}

const shownPartsOf = (element: HTMLElement): HTMLElement[] =>
  [element, ...dom.all('*', [element, element.shadowRoot].filter(Boolean) as ShadowRoot[])].filter((part) =>
    part.checkVisibility({ visibilityProperty: true }),
  );

/** Its words, sizes and colours. Not its place or opacity, which an entrance animation may not have reached. */
function lookOf(element: HTMLElement): string {
  const parts = shownPartsOf(element).map((part) => {
    const { color, backgroundColor } = getComputedStyle(part);
    return [
      part.offsetWidth,
      part.offsetHeight,
      color,
      backgroundColor,
      part.childElementCount === 0 && part.textContent,
    ];
  });
  return digest(JSON.stringify(parts));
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
const largestBoxIn = (element: HTMLElement): Box | null =>
  shownPartsOf(element)
    .filter((part) => dom.isShown(part))
    .map((part) => dom.boxOf(part.getBoundingClientRect()))
    .filter((box) => areaOf(box) > 0)
    .toSorted((a, b) => areaOf(b) - areaOf(a))[0] ?? null;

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

function candidatesAmong(
  fixed: HTMLElement[],
  roots: (Document | ShadowRoot)[],
): { known: HTMLElement[]; guessed: HTMLElement[] } {
  const mayHide = (element: HTMLElement): boolean =>
    element !== document.body &&
    element !== document.documentElement &&
    !opened.has(element) &&
    getComputedStyle(element).display !== 'none';
  return {
    known: dom.all(rules.known.join(','), roots).filter(mayHide),
    guessed: rules.guessConsent ? fixed.filter((element) => mayHide(element) && isConsentDialog(element)) : [],
  };
}

/** Hides the overlays among the known ones and the fixed elements given. Says whether it found a new one. */
export function hide(fixed: HTMLElement[], roots: (Document | ShadowRoot)[]): boolean {
  const { known, guessed } = candidatesAmong(fixed, roots);
  const overlays = [...known, ...guessed, ...guessed.flatMap((dialog) => backdropsOf(dialog, fixed))];
  const isNew = overlays.some((element) => !hidden.has(element));
  for (const element of overlays) {
    const vendor = rules.known.find((selector) => element.matches(selector));
    if (!hidden.get(element)?.box) {
      hidden.set(element, {
        selector: vendor ?? dom.nameOf(element),
        box: largestBoxIn(element),
        isConsent: vendor ? rules.consent.includes(vendor) : guessed.includes(element),
        look: lookOf(element),
        display: own(element, 'style').display,
      });
    }
    // An open modal dialog keeps the rest of the page from being clicked, even unseen.
    for (const dialog of [element, ...element.querySelectorAll('dialog')])
      if (dialog instanceof HTMLDialogElement) dialog.close();
    dom.force(element, { display: 'none' });
  }
  if (overlays.some((element) => hidden.get(element)?.box)) releaseScrollLock();
  return isNew;
}

/** After a step: what it opened stays in sight, also inside an overlay that was hidden before. */
export function keepOpened(): void {
  for (const [element, { display, look }] of hidden) {
    const style = own(element, 'style');
    if (style.getPropertyPriority('display')) style.setProperty('display', display);
    if (largestBoxIn(element) && lookOf(element) !== look) hidden.delete(element);
    else dom.force(element, { display: 'none' });
  }
  const roots = dom.roots();
  const fixed = dom
    .all('*', roots)
    .filter((element) => element.localName === 'dialog' || getComputedStyle(element).position === 'fixed');
  const { known, guessed } = candidatesAmong(fixed, roots);
  for (const element of [...known, ...guessed]) opened.add(element);
}

export const listHidden = (): { selector: string; box: Box }[] =>
  [...hidden.values()].flatMap(({ selector, box }) => (box ? { selector, box } : []));

/** A consent dialog is a part of the site, so the sides must agree on it. A preview's toolbar or a chat's button is not. */
export const hiddenConsentDialogs = (): Unseen[] =>
  [...hidden.values()].flatMap(({ selector, box, isConsent, look }) =>
    box && isConsent ? { kind: 'consent' as const, selector, digest: look } : [],
  );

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

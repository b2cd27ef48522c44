// What the edits are made with. All of this runs in the page, and shares no code with the finders that it tests.
import { seededDice } from '../../explain/edit.ts';

export const dice = seededDice(Number(new URLSearchParams(location.search).get('seed')) + innerWidth);

/** Makes one edit, and says to what. Null where the page has nothing to make it on. */
export type Recipe = () => Element | null | undefined;

export const styleOf = (element: Element): CSSStyleDeclaration => getComputedStyle(element);
export const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();

export const lineage = (element: Element | null): Element[] =>
  element ? [element, ...lineage(element.parentElement)] : [];

function isShown(element: Element): boolean {
  const { width, height, left, right, top, bottom } = boxOf(element);
  const isInside = (outer: Element): boolean =>
    styleOf(outer).overflow === 'visible' ||
    outer.matches('html, body') ||
    (bottom <= boxOf(outer).bottom + 1 && right <= boxOf(outer).right + 1);
  const isOnPage = width > 8 && height > 8 && left >= 0 && right <= innerWidth && top + scrollY >= 0;
  return (
    isOnPage &&
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    lineage(element).every(isInside)
  );
}

/** With a dialog open, only what is in it. */
export function all(selector: string): HTMLElement[] {
  const dialog = [...document.querySelectorAll('dialog[open], [role=dialog]')].findLast(isShown);
  return [...(dialog?.parentElement ?? document.body).querySelectorAll<HTMLElement>(selector)].filter(
    (element) => element instanceof HTMLElement && (!dialog || dialog.contains(element)) && isShown(element),
  );
}

export const ownText = (element: Element): Text | undefined =>
  [...element.childNodes].find((child): child is Text => child instanceof Text && /\w{3}/.test(child.data));

export const texts = (): HTMLElement[] =>
  all(':not(pre, code, pre *, code *, .sig *, textarea, option, legend *)').filter(ownText);
export const isBlock = (element: Element): boolean => /^(block|list-item)$/.test(styleOf(element).display);
export const blocks = (): HTMLElement[] => texts().filter(isBlock);
export const buttons = (): HTMLElement[] =>
  all('button, a[class*=btn i], a[class*=button i]').filter((button) => /\w{4}/.test(button.innerText));

export function linesOf(element: Element): DOMRect[] {
  const range = document.createRange();
  range.selectNodeContents(ownText(element) ?? element);
  return [...range.getClientRects()];
}

export const wrapped = (): HTMLElement[] => blocks().filter((block) => linesOf(block).length > 1);

/** Red, green, blue and alpha, from 0 to 255. */
export function channelsOf(colour: string): number[] {
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}

/** The plain colour behind an element; null for a picture. */
export function groundOf(element: Element): string | null {
  for (const outer of lineage(element)) {
    const { backgroundImage, backgroundColor } = styleOf(outer);
    if (backgroundImage !== 'none') return null;
    if (channelsOf(backgroundColor)[3] === 255) return backgroundColor;
  }
  return 'Canvas';
}

const lightnessOf = (colour: string): number =>
  channelsOf(colour)
    .slice(0, 3)
    .reduce((a, b) => a + b) / 3;

/** Texts that stand well out from a plain background. */
export const clearTexts = (): HTMLElement[] =>
  texts().filter((text) => {
    const ground = groundOf(text);
    return (
      ground &&
      !text.closest(':disabled, .disabled') &&
      Math.abs(lightnessOf(ground) - lightnessOf(styleOf(text).color)) > 130
    );
  });

/** Boxes with a background or a border of their own, and several lines in them. */
export const cards = (): HTMLElement[] =>
  all('div, section, article, li, form, aside').filter((element) => {
    const { backgroundColor, borderBottomWidth } = styleOf(element);
    const isPainted =
      borderBottomWidth !== '0px' ||
      (channelsOf(backgroundColor)[3] === 255 && backgroundColor !== groundOf(element.parentElement!));
    return (
      isPainted && boxOf(element).height > 70 && boxOf(element).height < 700 && element.innerText.trim().length > 20
    );
  });

function addRule(selector: string, declarations: string): void {
  const sheet = document.head.appendChild(document.createElement('style'));
  sheet.textContent = `${selector}{${declarations.replaceAll(';', ' !important;')} !important;transition:none !important}`;
}

type Declarations = string | ((element: HTMLElement) => string);

/** Styles one of the elements. */
export function restyle(elements: HTMLElement[], declarations: Declarations): HTMLElement | undefined {
  const element = dice.pick(elements);
  if (element) addRule('[data-edited]', typeof declarations === 'string' ? declarations : declarations(element));
  element?.setAttribute('data-edited', '');
  return element;
}

/** Styles one of the elements and all like it, as an edit to a component does. */
export function restyleAll(elements: HTMLElement[], declarations: Declarations): HTMLElement | undefined {
  const element = restyle(elements, declarations);
  for (const other of elements) {
    const isAlike =
      other.localName === element?.localName &&
      other.className === element.className &&
      groundOf(other) === groundOf(element);
    if (isAlike && styleOf(other).fontSize === styleOf(element).fontSize) other.setAttribute('data-edited', '');
  }
  return element;
}

export function change<Target>(targets: Target[], edit: (target: Target) => unknown): Target | undefined {
  const target = dice.pick(targets);
  if (target) edit(target);
  return target;
}

export const rewrite = (elements: HTMLElement[], edit: (text: string) => string): HTMLElement | undefined =>
  change(elements, (element) => (ownText(element)!.data = edit(ownText(element)!.data)));

export const append = (html: string, to: Element = document.body): Element => (
  to.insertAdjacentHTML('beforeend', html),
  to.lastElementChild!
);

/** Adds an element that is positioned at a place on the screen. */
export function layAt(beside: HTMLElement, { x, y }: { x: number; y: number }, html: string): void {
  const added = append(html, beside.parentElement!) as HTMLElement;
  Object.assign(added.style, { position: 'absolute', left: '0', top: '0', margin: '0', zIndex: '5' });
  const now = boxOf(added);
  Object.assign(added.style, { left: `${x - now.x}px`, top: `${y - now.y}px` });
}

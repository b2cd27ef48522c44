// Everyday edits, and those that only look like defects.
import {
  all,
  append,
  blocks,
  boxOf,
  buttons,
  cards,
  change,
  clearTexts,
  dice,
  groundOf,
  layAt,
  type Recipe,
  restyle,
  restyleAll,
  rewrite,
  styleOf,
  texts,
  wrapped,
} from './tools.ts';

const grown =
  (property: string, by: number) =>
  (element: HTMLElement): string =>
    `${property}:${Number.parseFloat(styleOf(element).getPropertyValue(property)) + by}px`;
const outsideForms = (elements: HTMLElement[]): HTMLElement[] =>
  elements.filter((element) => !element.closest('form, dialog, [role=dialog]') && !element.querySelector('form'));
const after =
  (html: string): Recipe =>
  () =>
    change(wrapped(), (block) => block.insertAdjacentHTML('afterend', html));
const PANEL = 'background:#fff;color:#111;padding:12px;box-shadow:0 2px 8px #0006';

export const HARMLESS: Record<string, Recipe> = {
  'more padding': () =>
    restyleAll(cards(), (card) => `${grown('padding-top', 8)(card)};${grown('padding-left', 8)(card)}`),
  'more margin': () => restyleAll(blocks(), grown('margin-bottom', 12)),
  'less margin': () => restyleAll(blocks(), 'margin-block:0'),
  'round corners that clip': () => restyleAll(cards(), 'border-radius:14px;overflow:hidden;box-shadow:0 2px 6px #0004'),
  'a border': () => restyleAll(cards(), 'border:2px solid #888'),
  'a tinted text': () =>
    restyleAll(clearTexts(), (text) => `color:color-mix(in oklab, ${styleOf(text).color} 88%, #07c)`),
  'a tinted background': () =>
    restyleAll(cards().filter(groundOf), (card) => `background-color:color-mix(in srgb, ${groundOf(card)} 96%, #07c)`),
  'colours swapped': () => restyle(clearTexts(), (text) => `color:${groundOf(text)};background:${styleOf(text).color}`),
  bolder: () => restyleAll(texts(), 'font-weight:700'),
  'larger letters': () => restyleAll(texts(), grown('font-size', 1)),
  'another font': () => restyle([document.body], 'font-family:serif'),
  'closer lines': () => restyleAll(wrapped(), 'line-height:1.1'),
  centred: () => restyleAll(blocks(), 'text-align:center'),
  'other words': () => rewrite(texts(), (text) => text.replace(/\w{3,}/, 'Fresh')),
  'a longer text': () => rewrite(wrapped(), (text) => `${text} It now says a good deal more than it did before.`),
  'other numbers': () =>
    rewrite(
      texts().filter((text) => /\d/.test(text.innerText)),
      (text) => text.replaceAll(/\d/g, '7'),
    ),
  'one more of a kind': () =>
    change([...outsideForms(cards()), ...wrapped()], (element) => element.after(element.cloneNode(true))),
  'one less': () => change(outsideForms([...cards(), ...blocks()]), (element) => element.remove()),
  'another order': () =>
    change(
      [...cards(), ...all('li')].filter((element) => element.nextElementSibling?.className === element.className),
      (element) => element.nextElementSibling!.after(element),
    ),
  'a wrapper': () =>
    change(cards(), (card) =>
      append('<div style="padding-top:6px"></div>', card).append(...[...card.childNodes].slice(0, -1)),
    ),
  'another picture': () => restyle(all('img'), 'filter:hue-rotate(90deg) grayscale(0.5)'),
  'a button renamed': () => change(buttons(), (button) => (button.textContent = 'Go on')),
  'a button disabled': () =>
    change(
      buttons().filter((button) => button.matches('button')),
      (button) => (button.setAttribute('disabled', ''), (button.style.opacity = '0.3')),
    ),
  'a button made a link': () =>
    change(
      buttons(),
      (button) =>
        (button.outerHTML = `<a href="#" style="color:${styleOf(button).color};background:${styleOf(button).backgroundColor}">Skip</a>`),
    ),
  'a sticky bar': () =>
    append(
      `<div style="position:fixed;inset:${dice.pick(['0 0 auto', 'auto 0 0'])};z-index:9999;${PANEL}">Free delivery this week</div>`,
    ),
  'a dialog': () =>
    append(
      `<div style="position:fixed;inset:0;z-index:9999;background:#000a;display:grid;place-items:center"><div style="${PANEL}">Saved. <button>Close</button></div></div>`,
    ),
  'an open menu': () =>
    change(texts(), (text) =>
      layAt(
        text,
        { x: 24, y: boxOf(text).y },
        `<div style="width:160px;${PANEL}"><div>Profile</div><div>Sign out</div></div>`,
      ),
    ),
  'a closed drawer': () => (
    restyle(blocks(), grown('margin-top', 4)),
    append(`<nav style="position:fixed;inset:0 0 0 auto;translate:100%;${PANEL}">Your basket is empty</nav>`)
  ),
  'text for screen readers': () =>
    restyle(
      outsideForms(blocks()),
      'position:absolute;width:1px;height:1px;padding:0;overflow:hidden;clip:rect(0,0,0,0);white-space:nowrap',
    ),
  'a transparent box on top': () => (
    restyle(blocks(), 'font-style:italic'),
    append('<div style="position:absolute;inset:0"></div>')
  ),
  'a badge on a corner': () =>
    change(cards(), (card) =>
      layAt(
        card,
        { x: boxOf(card).right - 28, y: boxOf(card).y - 12 },
        '<b style="width:20px;font:11px/18px sans-serif;text-align:center;background:#c00;color:#fff;border-radius:9px">3</b>',
      ),
    ),
  'a box that scrolls': () => restyle(cards(), (card) => `max-height:${boxOf(card).height * 0.6}px;overflow-y:auto`),
  'a panel folded shut': () =>
    restyle(outsideForms(cards()), 'height:0;min-height:0;padding:0;border:0;overflow:hidden'),
  'a code sample': after('<pre style="white-space:pre-wrap">sum(undefined) // NaN\n{{ name }}</pre>'),
  'a text about undefined': after('<p>If the list is empty, the result is undefined.</p>'),
};

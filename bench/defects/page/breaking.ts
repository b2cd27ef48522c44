import type { DefectKind } from '../../../packages/core/src/model/defects.ts';
import {
  all,
  blocks,
  boxOf,
  buttons,
  cards,
  change,
  clearTexts,
  dice,
  groundOf,
  layAt,
  lineage,
  linesOf,
  ownText,
  type Recipe,
  restyle,
  restyleAll,
  rewrite,
  styleOf,
  texts,
  wrapped,
} from './tools.ts';

/** Nothing around it scrolls or hides what sticks out sideways, but for the page. */
const isInTheOpen = (element: Element): boolean =>
  lineage(element).every((outer) => {
    const { overflowX, position } = styleOf(outer);
    return (
      position !== 'fixed' && (overflowX === 'visible' || (overflowX === 'hidden' && boxOf(outer).right >= innerWidth))
    );
  });

const wordsIn = (element: Element): number => ownText(element)!.data.trim().split(/\s+/).length;
const shareOf = (length: number): number => Math.round(length * (0.35 + 0.25 * dice.roll()));
const hasTextLow = (card: HTMLElement): boolean =>
  texts().some(
    (text) => card.contains(text) && linesOf(text).at(-1)!.top > boxOf(card).top + boxOf(card).height * 0.62,
  );
const fixedHeight = (card: HTMLElement): string =>
  `box-sizing:border-box;min-height:0;flex:none;display:block;height:${shareOf(boxOf(card).height)}px`;
const narrowed = (element: HTMLElement): string =>
  `box-sizing:border-box;min-width:0;flex:none;padding-inline:2px;white-space:nowrap;width:${shareOf(linesOf(element)[0]!.width)}px`;
const controls = (): HTMLElement[] => all(':is(form, dialog, [role=dialog]) :is(button, input, select, textarea)');

/** Blocks with the text above them that they would land on, if pulled up. */
function stacked(): [block: HTMLElement, distance: number][] {
  const lines = blocks()
    .slice(0, 200)
    .map((block) => ({ block, lines: linesOf(block) }));
  return lines.slice(1).flatMap(({ block, lines: [first] }, at) => {
    const above = lines[at]!.lines.at(-1)!;
    const isBelow =
      first!.top > above.top + 8 &&
      first!.top - above.top < 90 &&
      Math.min(first!.right, above.right) - Math.max(first!.left, above.left) > 30;
    const sharesBox = block.parentElement === lines[at]!.block.parentElement;
    return isBelow && sharesBox ? [[block, first!.top + first!.height / 2 - above.top - above.height / 2]] : [];
  });
}

const pulledUp =
  (declarations: (distance: number, block: HTMLElement) => string): Recipe =>
  () => {
    const [block, distance] = dice.pick(stacked()) ?? [];
    return block && restyle([block], declarations(distance!, block));
  };

function breakFont(): Element | undefined {
  const loaded = new Set(
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family.replaceAll('"', '')),
  );
  const faces = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule);
  const family = dice.pick([...loaded]);
  for (const face of faces.filter(
    ({ style }) => style.getPropertyValue('font-family').replaceAll('"', '') === family,
  )) {
    const [sheet, text] = [face.parentStyleSheet!, face.cssText.replaceAll(/url\([^)]*\)/g, 'url(/moved.woff2)')];
    sheet.deleteRule([...sheet.cssRules].indexOf(face));
    sheet.insertRule(text, sheet.cssRules.length);
  }
  return family ? document.body : undefined;
}

export const BREAKING: Record<DefectKind, Record<string, Recipe>> = {
  clipped: {
    'one line with an ellipsis': () =>
      restyleAll(
        wrapped(),
        (block) => `max-width:${boxOf(block).width}px;white-space:nowrap;overflow:hidden;text-overflow:ellipsis`,
      ),
    'lines clamped': () =>
      restyle(wrapped(), 'display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:1;overflow:hidden'),
    'a card of fixed height that hides the rest': () =>
      restyle(cards().filter(hasTextLow), (card) => `${fixedHeight(card)};overflow:hidden`),
    'a button too narrow, that hides the rest': () =>
      restyle(buttons(), (button) => `${narrowed(button)};display:inline-block;overflow:hidden`),
  },
  overflow: {
    'a least width beyond the screen': () => restyle(cards().filter(isInTheOpen), `min-width:${innerWidth + 140}px`),
    'text that no longer wraps': () =>
      restyle(
        wrapped().filter(
          (block) =>
            isInTheOpen(block) &&
            linesOf(block).reduce((sum, { width }) => sum + width, boxOf(block).left) > innerWidth + 30,
        ),
        'white-space:nowrap',
      ),
    'a card of fixed height': () =>
      restyle(
        cards().filter((card) => hasTextLow(card) && styleOf(card).overflow === 'visible'),
        fixedHeight,
      ),
    'a button too narrow': () =>
      restyle(
        buttons().filter((button) => groundOf(button) !== groundOf(button.parentElement!)),
        (button) => `${narrowed(button)};display:inline-block;overflow:visible`,
      ),
    'a word too long': () =>
      rewrite(
        blocks().filter(
          (block) =>
            isInTheOpen(block) && styleOf(block).overflowWrap === 'normal' && styleOf(block).hyphens !== 'auto',
        ),
        (text) => `${text} ${'a1b2c3d4'.repeat(innerWidth / 40)}`,
      ),
  },
  overlap: {
    'a negative margin': pulledUp(
      (distance, block) => `margin-top:${Number.parseFloat(styleOf(block).marginTop) - distance}px`,
    ),
    'a shift upwards': pulledUp((distance) => `position:relative;top:${-distance}px`),
    'lines too close': () => restyle(wrapped(), 'line-height:0.35'),
    'a badge over text': () =>
      change(
        blocks().filter((block) => linesOf(block)[0]!.width > 70),
        (block) => {
          const { x, y, height } = linesOf(block)[0]!;
          layAt(
            block,
            { x: x + 16, y },
            `<span style="width:64px;height:${height}px;background:#c2185b;color:#fff;font-size:11px">${dice.pick(['', 'Sale'])}</span>`,
          );
        },
      ),
    'a box over a control': () =>
      change([...buttons(), ...all('input[type=text], input[type=email]')], (control) =>
        layAt(
          control,
          boxOf(control),
          `<div style="width:${boxOf(control).width * 0.8}px;height:${boxOf(control).height}px;background:#00695c"></div>`,
        ),
      ),
  },
  contrast: {
    'text like its background': () =>
      restyleAll(
        clearTexts(),
        (text) =>
          `color:color-mix(in oklab, ${groundOf(text)} ${75 + Math.round(25 * dice.roll())}%, ${styleOf(text).color})`,
      ),
    'a background like its text': () =>
      restyle(clearTexts(), (text) => `background:color-mix(in srgb, ${styleOf(text).color} 88%, ${groundOf(text)})`),
    'nearly transparent': () => restyle(clearTexts(), 'opacity:0.14'),
    'a button without its background': () =>
      restyle(
        buttons().filter(
          (button) =>
            styleOf(button).color === 'rgb(255, 255, 255)' &&
            clearTexts().includes(button) &&
            groundOf(button.parentElement!) === 'rgb(255, 255, 255)',
        ),
        'background:none',
      ),
  },
  'missing-asset': {
    'an image that moved': () =>
      change(all('img') as HTMLImageElement[], (image) =>
        Object.assign(image, { srcset: '', src: '/images/moved.png' }),
      ),
    'a background that moved': () =>
      restyle(
        all('*').filter((element) => /url\("http/.test(styleOf(element).backgroundImage)),
        (element) => `background-image:${styleOf(element).backgroundImage.replace(/url\([^)]*\)/, 'url(/moved.jpg)')}`,
      ),
    'a font that moved': breakFont,
  },
  'bad-text': {
    'a number that is NaN': () =>
      rewrite(
        texts().filter((text) => /\d/.test(ownText(text)!.data)),
        (text) => text.replace(/\d[\d,.]*\d|\d/, 'NaN'),
      ),
    'a label that is undefined': () =>
      rewrite(
        texts().filter((text) => wordsIn(text) < 4),
        () => 'undefined',
      ),
    'a word that is undefined': () =>
      rewrite(
        texts().filter((text) => wordsIn(text) > 1 && wordsIn(text) < 12),
        (text) => text.replace(/\w+(?=\W*$)/, 'undefined'),
      ),
    'an object as text': () => rewrite(texts(), (text) => text.replace(/\w{3,}/, '[object Object]')),
    'an invalid date': () =>
      rewrite(
        texts().filter((text) => wordsIn(text) < 6),
        () => 'Invalid Date',
      ),
    'an unfilled template': () =>
      rewrite(texts(), (text) => text.replace(/\w{3,}/, dice.pick(['{{ title }}', '${item.name}', '{count}'])!)),
  },
  'lost-control': {
    'a control removed': () => change(controls(), (control) => control.remove()),
    'a control hidden': () => restyle(controls(), dice.pick(['display:none', 'visibility:hidden'])!),
    'a field removed with its label': () =>
      change(
        controls().filter((control) => !control.matches('button') && !control.parentElement!.matches('form, dialog')),
        (field) => field.parentElement!.remove(),
      ),
  },
};

// Once the page is shot, its scrollers are lifted out and laid below it, one under the other, with all of their content
// in sight. As popovers they keep their place in the document, and with it their styles.
import { areaOf, type Box, intersection, type Size } from '@difftool/diff';
import { digest } from '../digest.ts';
import * as animations from './animations.ts';
import { groundOf } from './colours.ts';
import * as dom from './dom.ts';
import { type Mask, maskTest, paintMasks } from './masks.ts';
import { override } from './overrides.ts';
import * as painted from './painted.ts';
import { muteResizing } from './resizing.ts';
import { findScrolled, type Scrolled } from './scrolled-content.ts';
import { LONGEST_SCROLLER } from './scroller-limits.ts';
import * as scrolling from './scrolling.ts';
import * as unfolder from './unfolder.ts';
import { type Unseen, unseenContent } from './unseen.ts';

/** Boxes are in CSS pixels from the document's top left. */
export interface LiftedLayout {
  area: Box;
  parts: {
    selector: string;
    /** Equal for the same scroller on the other side, as far as can be told. */
    key: string;
    box: Box;
    /** What the page's own shot shows of it. */
    inSight: Box | null;
  }[];
  masks: Mask[];
  unseen: Unseen[];
}

const GAP = 12;
const WIDEST = 8000;
const MOST_ROWS = 60_000;
const SIDES = ['top', 'right', 'bottom', 'left'];

/** The browser gives a popover its own values for these. */
const KEPT = [
  'display',
  'color',
  ...SIDES.flatMap((side) => [`padding-${side}`, `border-${side}-width`, `border-${side}-style`]),
];
const CLEARED = {
  ...Object.fromEntries(
    SIDES.flatMap((side) => [
      [`margin-${side}`, '0'],
      [`border-${side}-color`, 'transparent'],
    ]),
  ),
  ...Object.fromEntries(
    [
      'transform',
      'translate',
      'scale',
      'box-shadow',
      'clip-path',
      'mask-image',
      'contain',
      'max-width',
      'max-height',
      'animation-name',
    ].map((name) => [name, 'none']),
  ),
  position: 'absolute',
  right: 'auto',
  bottom: 'auto',
  'box-sizing': 'border-box',
  'background-color': 'transparent',
  'outline-style': 'none',
};

const undos: (() => void)[] = [];

/** Where its own box lies in all of its content, and where the part in sight does. Chats and right-to-left text overflow backwards. */
function offsetsOf(element: HTMLElement): { start: { x: number; y: number }; sight: { x: number; y: number } } {
  const { scrollLeft: left, scrollTop: top } = element;
  element.scrollTo({ left: -1e9, top: -1e9, behavior: 'instant' });
  const start = { x: Math.round(-element.scrollLeft), y: Math.round(-element.scrollTop) };
  element.scrollTo({ left, top, behavior: 'instant' });
  return { start, sight: { x: start.x + left, y: start.y + top } };
}

/** Reads all that lifting needs before anything has moved, and gives what does the lifting. */
function prepareLift(
  { element, size, mustGrow }: Scrolled,
  box: Box,
  start: { x: number; y: number },
  holdsOthers: boolean,
): () => void {
  const style = getComputedStyle(element);
  const itself = mustGrow ? size : { width: parseFloat(style.width), height: parseFloat(style.height) };
  const sizing = mustGrow ? 'border-box' : style.boxSizing;
  // A snapshot would take what was lifted out of it to be cut off.
  const spills = (axis: keyof Size, shown: number): string => (holdsOthers || size[axis] > shown ? 'visible' : 'clip');
  const styles = {
    ...CLEARED,
    ...Object.fromEntries(KEPT.map((name) => [name, style.getPropertyValue(name)])),
    ...(!mustGrow && {
      'overflow-x': spills('width', element.offsetWidth),
      'overflow-y': spills('height', element.offsetHeight),
    }),
    'box-sizing': sizing,
    left: `${box.x + (mustGrow ? 0 : start.x)}px`,
    top: `${box.y + (mustGrow ? 0 : start.y)}px`,
    width: `${itself.width}px`,
    height: `${itself.height}px`,
    // Content past the limits must not lie over the next scroller.
    ...(size.height > box.height && {
      'clip-path': `inset(-${start.y}px -${size.width}px calc(100% - ${box.height - start.y}px) -${size.width}px)`,
    }),
  };
  const ground = {
    all: 'initial',
    display: 'block',
    position: 'absolute',
    background: groundOf(element),
    'border-top': `${GAP}px solid #808080`,
  };
  const place = { left: `${box.x}px`, top: `${box.y - GAP}px`, width: `${box.width}px`, height: `${box.height}px` };
  return () => {
    undos.push(override(element, styles), override(element, { ...ground, ...place }, '::backdrop'));
    if (element.matches(':modal, :popover-open')) return;
    const popover = element.getAttribute('popover');
    if (element.localName === 'dialog') undos.push(toggled(element, 'open'));
    element.popover = 'manual';
    element.showPopover();
    undos.push(() => (popover === null ? element.removeAttribute('popover') : element.hidePopover()));
  };
}

/** An open dialog cannot become a popover. */
function toggled(element: Element, attribute: string): () => void {
  const toggle = (): void => void element.toggleAttribute(attribute);
  toggle();
  return toggle;
}

/** Takes away what would hold lifted content back: sticky parts, and for the snapshot the boxes that cut it off. */
function release(scrolled: HTMLElement[]): void {
  const lifted = new Set(scrolled);
  const around = new Set(scrolled.flatMap((element) => dom.lineage(element)));
  const cutting = [...around].filter(
    (element) => !dom.scrollsThePage(element) && getComputedStyle(element).overflow !== 'visible',
  );
  for (const element of cutting) {
    const { scrollLeft: left, scrollTop: top } = element;
    undos.push(() => element.scrollTo({ left, top, behavior: 'instant' }));
  }
  const sticky = unfolder
    .lastSurvey()
    .sticky.filter((element) => !lifted.has(element) && dom.lineage(element).some((outer) => lifted.has(outer)));
  for (const element of sticky)
    undos.push(override(element, { position: 'relative', ...Object.fromEntries(SIDES.map((side) => [side, 'auto'])) }));
  for (const element of cutting)
    if (!lifted.has(element)) undos.push(override(element, { 'overflow-x': 'visible', 'overflow-y': 'visible' }));
}

/** Null when nothing in the area scrolls. */
export function liftScrollers(area: Box, mask: string[]): LiftedLayout | null {
  const isMasked = maskTest(mask);
  const all = findScrolled(area, isMasked);
  if (all.length === 0) return null;
  muteResizing();
  scrolling.goUnnoticed({ left: scrollX, top: scrollY });

  const width = Math.min(WIDEST, Math.max(...all.map(({ size }) => size.width)));
  const growsLeft = getComputedStyle(document.body ?? document.documentElement).direction === 'rtl';
  const [x, top] = [growsLeft ? document.documentElement.clientWidth - width : 0, dom.pageHeight() + innerHeight];
  const layout: LiftedLayout = { area: { x, y: top, width, height: 0 }, parts: [], masks: [], unseen: [] };
  const lifts = all.flatMap((scrolled) => {
    const { element, size } = scrolled;
    const height = Math.min(size.height, LONGEST_SCROLLER, MOST_ROWS - layout.area.height - GAP);
    if (height < size.height || width < size.width) layout.unseen.push(unseenContent(element, isMasked));
    if (height <= 0) return [];
    const box = { x, y: top + layout.area.height + GAP, width, height };
    const { start, sight } = offsetsOf(element);
    const shown = painted.visibleBox(element);
    const holdsOthers = all.some((other) => other !== scrolled && element.contains(other.element));
    // One that is inside another, or that loses one from inside, no longer matches what the page's shot shows of it.
    const isWhole =
      areaOf(shown) >= element.offsetWidth * element.offsetHeight - 1 && !scrolled.mustGrow && !holdsOthers;
    const inSight = isWhole
      ? intersection(box, {
          x: x + sight.x,
          y: box.y + sight.y,
          width: element.clientWidth,
          height: element.clientHeight,
        })
      : null;
    layout.parts.push({
      selector: dom.nameOf(element),
      key: digest(`${element.localName} ${element.textContent?.trim().slice(0, 30)}`),
      box,
      inSight,
    });
    layout.area.height += GAP + height;
    return { element, lift: prepareLift(scrolled, box, start, holdsOthers) };
  });
  release(lifts.map(({ element }) => element));
  for (const { lift } of lifts) lift();
  animations.finish(dom.roots());
  return { ...layout, masks: paintMasks(mask, layout.area) };
}

/** Puts the scrollers back as the page's own shot shows them. */
export function lowerScrollers(): void {
  for (const undo of undos.splice(0).toReversed()) undo();
  animations.finish(dom.roots());
}

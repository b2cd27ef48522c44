// A virtual list draws only the rows near the window. Each row is copied as scrolling draws it, and the copies are
// put where the list has left gaps.
import { type Box, grow, movedBy, overlaps } from '@difftool/diff';
import { own } from '../own.ts';
import * as dom from './dom.ts';
import { override } from './overrides.ts';

interface Row {
  /** From the top left of what scrolls. */
  box: Box;
  copy: HTMLElement;
}

interface List {
  scroller: Element | null;
  /** By their top and left. */
  rows: Map<string, Row>;
}

const FEWEST_ROWS = 3;

const lists = new Map<Element, List>();
/** Copies made in it run no code and load nothing. */
const inert = document.implementation.createHTMLDocument();
const copies = new WeakSet<Element>();

function listOf({ target, addedNodes, removedNodes }: MutationRecord): Element | null | undefined {
  if (
    [...addedNodes, ...removedNodes].some((node) => node instanceof Element) &&
    target instanceof Element &&
    target.childElementCount >= FEWEST_ROWS
  )
    return target;
  // Some lists keep their elements, and give them other places and texts.
  const element = target instanceof Element ? target : target.parentElement;
  return (
    element && dom.lineage(element).find((outer) => getComputedStyle(outer).position === 'absolute')?.parentElement
  );
}

/** Follows what scrolling changes, until the function that it gives is called. */
export function watchRows(scroller: Element | null): () => void {
  const observer = new MutationObserver((records) => {
    for (const list of new Set(records.map(listOf))) {
      if (list && !lists.has(list) && list !== document.body) lists.set(list, { scroller, rows: new Map() });
    }
  });
  observer.observe(scroller ?? document, { subtree: true, childList: true, characterData: true });
  return () => observer.disconnect();
}

function boxIn(scroller: Element | null, element: Element): Box {
  const box = dom.boxOf(element.getBoundingClientRect());
  if (!scroller) return box;
  const origin = dom.boxOf(scroller.getBoundingClientRect());
  return movedBy(box, scroller.scrollLeft - origin.x, scroller.scrollTop - origin.y);
}

const drawnRows = (list: Element): HTMLElement[] =>
  ([...own(list, 'children')] as HTMLElement[]).filter(
    (row) =>
      !copies.has(row) &&
      row.offsetHeight > 0 &&
      row.offsetHeight < innerHeight * 1.5 &&
      (row.textContent?.trim() || row.querySelector('img')) &&
      !/fixed|sticky/.test(getComputedStyle(row).position),
  );

export function collectRows(): void {
  for (const [list, { scroller, rows }] of lists) {
    for (const row of drawnRows(list)) {
      const box = boxIn(scroller, row);
      const key = `${Math.round(box.y)} ${Math.round(box.x)}`;
      if (rows.has(key)) continue;
      const copy = inert.importNode(row, true);
      // Out of its table, a row no longer has the table's columns.
      if (row.localName === 'tr')
        [...row.children].forEach((cell, at) =>
          dom.force(copy.children[at] as HTMLElement, {
            'box-sizing': 'border-box',
            width: `${cell.getBoundingClientRect().width}px`,
          }),
        );
      copies.add(copy);
      rows.set(key, { box, copy });
    }
  }
}

function place(list: Element, scroller: Element | null, missing: Row[]): void {
  for (const { box, copy } of missing) {
    dom.force(copy, {
      position: 'absolute',
      top: '0',
      left: '0',
      right: 'auto',
      bottom: 'auto',
      margin: '0',
      transform: 'none',
      translate: 'none',
    });
    dom.force(copy, {
      'box-sizing': 'border-box',
      width: `${box.width}px`,
      height: `${box.height}px`,
      'min-height': '0',
      transition: 'none',
    });
  }
  // The copies are to scroll with the list, and be cut off with it.
  if (scroller && getComputedStyle(scroller).position === 'static') override(scroller, { position: 'relative' });
  list.append(...missing.map(({ copy }) => copy));
  const origin = boxIn(scroller, missing[0]!.copy);
  for (const { box, copy } of missing) dom.force(copy, { top: `${box.y - origin.y}px`, left: `${box.x - origin.x}px` });
}

/** Fills the gaps of each virtual list, and takes a copy out where the list has since drawn its row. Says whether it changed anything. */
export function placeRows(): boolean {
  let hasChanged = false;
  for (const [list, { scroller, rows }] of lists) {
    const drawn = list.isConnected ? drawnRows(list).map((row) => grow(boxIn(scroller, row), -1)) : [];
    const gaps = new Set([...rows.values()].filter(({ box }) => !drawn.some((other) => overlaps(box, other))));
    // A list that merely changed, or whose rows moved a little, is not virtual.
    const isVirtual = drawn.length > 0 && gaps.size >= Math.max(FEWEST_ROWS, drawn.length / 3);
    // A list may move as a whole after it has been scrolled back, and take the copies along.
    const isInPlace = ({ box, copy }: Row): boolean =>
      list.contains(copy) && Math.abs(boxIn(scroller, copy).y - box.y) < 1;
    const missing = [...gaps].filter((row) => isVirtual && !isInPlace(row));
    const spare = [...rows.values()].filter((row) => list.contains(row.copy) && !gaps.has(row));
    for (const { copy } of spare) copy.remove();
    if (missing.length > 0)
      place(
        list,
        scroller,
        missing.toSorted((a, b) => a.box.y - b.box.y || a.box.x - b.box.x),
      );
    hasChanged ||= missing.length + spare.length > 0;
  }
  return hasChanged;
}

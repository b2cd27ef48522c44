import type { Band, Box, SideName, Size } from '@difftool/core';
import { layOutRows } from '@difftool/diff';
import type { ImagePair } from './pair.ts';

/** An area of one side's picture, and the height at which it is drawn. It keeps its `x`. */
export interface Piece {
  source: Box;
  y: number;
}

/** Both sides on one sheet. Lined up, the sheet is diff.png's. */
export type Layout = Size & Record<SideName, Piece[]>;

export const hasShifts = ({ bands }: ImagePair): boolean => bands.some(({ baseY, headY }) => baseY !== headY);

export const wholeOf = (size: Size | null): Piece[] =>
  size ? [{ source: { x: 0, y: 0, width: size.width, height: size.height }, y: 0 }] : [];

export function layOut({ base, head, bands }: ImagePair, isLinedUp: boolean): Layout {
  const width = Math.max(base?.width ?? 1, head?.width ?? 1);
  if (!isLinedUp || !base || !head || bands.length === 0) {
    return { width, height: Math.max(base?.height ?? 1, head?.height ?? 1), base: wholeOf(base), head: wholeOf(head) };
  }
  const spans = layOutRows(bands, base.height, head.height);
  const piecesOf = (side: SideName, size: Size): Piece[] =>
    spans.flatMap(({ y, height, [`${side}Y` as const]: sourceY }) =>
      sourceY === null ? [] : { source: { x: 0, y: sourceY, width: size.width, height }, y },
    );
  const headPieces = piecesOf('head', head);
  return {
    width,
    height: spans.reduce((sum, span) => sum + span.height, 0),
    base: [...piecesOf('base', base), ...bands.flatMap((band) => columnPieces(band, headPieces))],
    head: headPieces,
  };
}

/** A column, such as a sidebar, that stayed put while its rows moved: base's is drawn wherever head's is. */
function columnPieces({ x, width, baseY, headY, height }: Band, headPieces: Piece[]): Piece[] {
  if (x === undefined || width === undefined) return [];
  return headPieces.flatMap(({ source, y }) => {
    const top = Math.max(headY, source.y);
    const bottom = Math.min(headY + height, source.y + source.height);
    return top < bottom
      ? { source: { x, y: baseY + top - headY, width, height: bottom - top }, y: y + top - source.y }
      : [];
  });
}

/** Moves a box from a side's own pixels onto the sheet. One that spans a gap grows by it. */
export function placeBox(box: Box, pieces: Piece[]): Box {
  const middle = box.x + box.width / 2;
  const place = (row: number): number => {
    const piece = pieces.findLast(
      ({ source: { x, y, width, height } }) => row >= y && row < y + height && middle >= x && middle <= x + width,
    );
    return piece ? piece.y + row - piece.source.y : row;
  };
  const y = place(box.y);
  return { ...box, y, height: Math.max(box.height, place(box.y + box.height - 1) + 1 - y) };
}

/** The row of one layout that shows what `row` does in another. It goes by head, and stays where head has a gap. */
export function sameRowIn(to: Layout, from: Layout, row: number): number {
  const piece = from.head.find(({ y, source }) => row >= y && row < y + source.height);
  if (!piece || to === from) return row;
  return placeBox({ x: 0, y: piece.source.y + row - piece.y, width: 0, height: 1 }, to.head).y;
}

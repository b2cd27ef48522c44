/** Whether the old `clip` property, which snapshots do not record, leaves nothing of an element. */
export const isClippedAway = (element: Element): boolean =>
  /^rect\((?:[01]px,? ?){4}\)$/.test(getComputedStyle(element).getPropertyValue('clip'));

/** One box for each line of a range of text. The browser gives several where fonts or directions change. */
export function linesOf(range: Range): DOMRect[] {
  const lines: DOMRect[] = [];
  for (const piece of range.getClientRects()) {
    if (piece.width === 0 || piece.height === 0) continue;
    const last = lines.at(-1);
    if (last && Math.abs(last.y - piece.y) < 1 && piece.left < last.right + 1 && piece.right > last.left - 1) {
      const [left, right] = [Math.min(last.left, piece.left), Math.max(last.right, piece.right)];
      lines[lines.length - 1] = new DOMRect(left, last.y, right - left, last.height);
    } else lines.push(piece);
  }
  return lines;
}

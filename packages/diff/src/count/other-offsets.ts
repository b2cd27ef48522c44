// Not everything in a band moves with it: a fixed button stays, and after a shift by a fraction of a pixel each line is
// rounded its own way. A pixel that is found at such another offset has not changed.
import type { Shift } from '../align/shifts.ts';
import { CELL } from '../cells.ts';
import type { Raster, RasterPair } from '../raster.ts';
import { pixelsApart } from './cell-difference.ts';
import { FAINT_LEVELS } from './faint.ts';

/** The pixels in which two cells differ, by some measure. */
export type Differs = (base: number, head: number) => number;

const differsAtAll: Differs = (base, head) => (base === head ? 0 : -1);

/** Rows above and below in which a cell's background is looked for. */
const SURROUNDINGS = 4;

/** Its rows are head's. */
export class OtherOffsets {
  /** Differing at all, to the eye. */
  readonly apart: Differs = (base, head) => pixelsApart(this.pair.base.cells, base, head, FAINT_LEVELS);
  private readonly pair: RasterPair;
  private readonly shift: Shift;

  constructor(pair: RasterPair, shift: Shift) {
    this.pair = pair;
    this.shift = shift;
  }

  /** Whether both sides' cells are found whole, in place or one row further. */
  explainCell(y: number, column: number): boolean {
    const { offset, jitter } = this.shift;
    if (jitter !== 0 && this.missingAt(offset + jitter, y, column, differsAtAll) === 0) return true;
    return offset !== 0 && this.missingAt(0, y, column, differsAtAll) === 0;
  }

  /** The pixels that either side lacks at `offset`. Asking both ways keeps a thin line from vanishing unseen. */
  missingAt(offset: number, y: number, column: number, differs: Differs): number {
    return this.notInBase(offset, y, column, differs) | this.notInHead(offset, y, column, differs);
  }

  /** Those of `bits` that rounding does not explain. */
  beyondRounding(bits: number, y: number, column: number, differs: Differs): number {
    const { base, head } = this.pair;
    const { offset, jitter } = this.shift;
    if (jitter === 0) return bits;
    // Where two things moved closer, the background between them is gone, and that is no loss.
    const ofHead = withoutBackground(bits & this.notInBase(offset + jitter, y, column, differs), head, y, column);
    const ofBase = bits & this.notInHead(offset + jitter, y, column, differs);
    return ofHead | withoutBackground(ofBase, base, y - offset, column);
  }

  /** Rounding also moves the breaks in an underline sideways. That leaves one or two pixels with nothing above or below. */
  withoutSpecks(bits: number, y: number, column: number): number {
    if (this.shift.jitter === 0 || bits === 0) return bits;
    const { apart } = this;
    const differing = (row: number): number =>
      row < this.shift.top || row >= this.shift.bottom
        ? 0
        : this.beyondRounding(this.notInBase(this.shift.offset, row, column, apart), row, column, apart);
    const beside = differing(y - 1) | differing(y + 1);
    const triples = bits & (bits << 1) & (bits >>> 1);
    const company = beside | triples;
    return bits & (company | (company << 1) | (company >>> 1));
  }

  private notInBase(offset: number, y: number, column: number, differs: Differs): number {
    return differs(this.pair.base.id(y - offset, column), this.pair.head.id(y, column));
  }

  private notInHead(offset: number, y: number, column: number, differs: Differs): number {
    const baseY = y - this.shift.offset;
    return differs(this.pair.base.id(baseY, column), this.pair.head.id(baseY + offset, column));
  }
}

function withoutBackground(bits: number, raster: Raster, y: number, column: number): number {
  if (bits === 0) return 0;
  const background = commonestColour(raster, y, column);
  const id = raster.id(y, column);
  for (let x = 0; x < CELL; x++) if (raster.cells.pixel(id, x) === background) bits &= ~(1 << x);
  return bits;
}

/** A majority vote among some of the pixels around a cell. */
function commonestColour(raster: Raster, y: number, column: number): number {
  let colour = 0;
  let lead = 0;
  for (let row = Math.max(0, y - SURROUNDINGS); row <= Math.min(raster.height - 1, y + SURROUNDINGS); row++) {
    for (let x = row & 3; x < CELL; x += 4) {
      const pixel = raster.cells.pixel(raster.id(row, column), x);
      if (lead === 0) colour = pixel;
      lead += pixel === colour ? 1 : -1;
    }
  }
  return colour;
}

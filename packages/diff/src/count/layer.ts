// Counts the pixels that differ in one stretch of rows that line up.
import type { Alignment } from '../align/alignment.ts';
import { OUTLINE_LEVELS } from '../align/anchors.ts';
import type { Shift } from '../align/shifts.ts';
import type { Sidebar } from '../align/sidebars.ts';
import { CELL } from '../cells.ts';
import type { SideName } from '../geometry.ts';
import type { RasterPair } from '../raster.ts';
import { findRegions } from '../regions.ts';
import { pixelsApart, pixelsOverThreshold } from './cell-difference.ts';
import { FAINT_LEVELS, findFaint } from './faint.ts';
import { Judge, type Overlay, type Question } from './judge.ts';
import { type Differs, OtherOffsets } from './other-offsets.ts';
import { bitsBetween, countBits, PixelSet } from './pixel-set.ts';
import { withoutSeams } from './seams.ts';

export interface Setting {
  pair: RasterPair;
  alignment: Alignment;
  threshold: number;
  ignored: Record<SideName, PixelSet>;
}

/** A gradient that was stretched with the page stays within this many levels of what it was. */
const BACKDROP_LEVELS = 8;

export class Layer implements Question {
  readonly overlay: Overlay;
  readonly changed: PixelSet;
  count = 0;
  /** The pixels that were asked about; those that were not counted may yet be faint. */
  private readonly suspects: PixelSet;
  private readonly setting: Setting;
  private readonly shift: Shift;
  private readonly others: OtherOffsets;
  private readonly hasMoved: boolean;
  private readonly movedOverBackdrop: boolean;
  private readonly overThreshold: Differs;
  private enough = Infinity;
  private readonly left: number;
  private readonly sidebars: Sidebar[];

  constructor(setting: Setting, shift: Shift | Sidebar) {
    const { base, head } = setting.pair;
    const isSidebar = 'firstColumn' in shift;
    const width = Math.min(base.width, head.width, isSidebar ? shift.endColumn * CELL : Infinity);
    this.overlay = { baseY: shift.top - shift.offset, headY: shift.top, width, height: shift.bottom - shift.top };
    this.changed = new PixelSet(this.overlay);
    this.suspects = new PixelSet(this.overlay);
    this.setting = setting;
    this.shift = shift;
    this.others = new OtherOffsets(setting.pair, shift);
    this.hasMoved = shift.offset !== 0 || setting.alignment.sidebars.length > 0;
    this.movedOverBackdrop = setting.alignment.overBackdrop && shift.offset !== 0;
    this.overThreshold = (a, b) => pixelsOverThreshold(base.cells, a, b, setting.threshold);
    this.left = isSidebar ? shift.firstColumn * CELL : 0;
    const beside = ({ top, bottom }: Sidebar): boolean => top < shift.bottom && shift.top < bottom;
    this.sidebars = isSidebar ? [] : setting.alignment.sidebars.filter(beside);
  }

  /** Counts, and may stop once the count is above `enough`. */
  countChanged(enough: number): void {
    this.enough = enough;
    new Judge(this.setting.pair, this.overlay, this.setting.threshold).ask(this);
    if (this.shift.offset !== 0) this.dropRedrawnPixels();
  }

  /** A curve that moved is rasterised afresh, which can tip a lone pixel on its edge just over the threshold. */
  private dropRedrawnPixels(): void {
    const { base, head } = this.setting.pair;
    const { baseY, headY } = this.overlay;
    for (const { box, pixels } of findRegions(this.changed)) {
      if (pixels > 1) continue;
      const column = box.x >> 5;
      const bit = bitsBetween(column, box.x, box.x + 1);
      const [a, b] = [base.id(baseY + box.y, column), head.id(headY + box.y, column)];
      if (pixelsApart(base.cells, a, b, OUTLINE_LEVELS) & bit) continue;
      this.changed.remove(box.y, column, bit);
      this.count--;
    }
  }

  wanted(y: number, column: number): number {
    const bits = this.isAccountedFor(y, column) ? 0 : this.notIgnored(y, column);
    this.suspects.add(y, column, bits);
    return bits;
  }

  counted(y: number, column: number, bits: number): void {
    if (this.hasMoved) {
      bits = this.unexplained(bits, y, column, this.overThreshold);
      bits = this.others.withoutSpecks(bits, this.overlay.headY + y, column);
    }
    this.changed.add(y, column, bits);
    this.count += countBits(bits);
  }

  isSettled(): boolean {
    return this.count > this.enough;
  }

  /** `recoloured` is in head's own rows. */
  findFaint(recoloured: PixelSet): PixelSet {
    const uncounted = new PixelSet(this.overlay);
    for (let y = 0; y < this.overlay.height; y++) if (this.suspects.hasRow(y)) this.addUncounted(y, uncounted);
    const faint = findFaint(this.setting.pair, this.overlay, uncounted);
    for (let y = 0; y < uncounted.height; y++) {
      const headY = this.overlay.headY + y;
      for (let column = 0; recoloured.hasRow(headY) && column < uncounted.columns; column++)
        faint.add(y, column, uncounted.get(y, column) & recoloured.get(headY, column));
    }
    return faint;
  }

  private addUncounted(y: number, uncounted: PixelSet): void {
    const { base, head } = this.setting.pair;
    const { baseY, headY } = this.overlay;
    for (let column = 0; column < uncounted.columns; column++) {
      let bits = this.suspects.get(y, column) & ~this.changed.get(y, column);
      if (bits !== 0)
        bits &= pixelsApart(base.cells, base.id(baseY + y, column), head.id(headY + y, column), FAINT_LEVELS);
      if (bits !== 0 && this.hasMoved) bits = this.unexplained(bits, y, column, this.others.apart);
      if (bits !== 0 && this.shift.jitter !== 0)
        bits = withoutSeams(bits, this.setting.pair, baseY + y, headY + y, column);
      if (bits !== 0 && this.movedOverBackdrop)
        bits &= this.restyled(baseY + y, column) & this.restyled(headY + y, column);
      uncounted.add(y, column, bits);
    }
  }

  /** Where the backdrop itself changed: in place the sides differ, but by less than content does from its backdrop. */
  private restyled(y: number, column: number): number {
    const { base, head } = this.setting.pair;
    const [a, b] = [base.id(y, column), head.id(y, column)];
    return pixelsApart(base.cells, a, b, BACKDROP_LEVELS) & ~pixelsApart(base.cells, a, b, OUTLINE_LEVELS);
  }

  private notIgnored(y: number, column: number): number {
    const { base, head } = this.setting.ignored;
    const { baseY, headY, width } = this.overlay;
    return bitsBetween(column, this.left, width) & ~base.get(baseY + y, column) & ~head.get(headY + y, column);
  }

  /** Whether two cells that differ are both in a sidebar, or both found whole at another offset. */
  private isAccountedFor(y: number, column: number): boolean {
    const { offset } = this.shift;
    const headY = this.overlay.headY + y;
    for (const sidebar of this.sidebars) {
      if (column < sidebar.firstColumn || column >= sidebar.endColumn) continue;
      const baseRow = headY - offset + sidebar.offset;
      if (Math.min(headY, baseRow) >= sidebar.top && Math.max(headY, baseRow) < sidebar.bottom) return true;
    }
    return this.others.explainCell(headY, column);
  }

  /** Those of `bits` that no other offset explains. */
  private unexplained(bits: number, y: number, column: number, differs: Differs): number {
    const { others } = this;
    const headY = this.overlay.headY + y;
    if (this.movedOverBackdrop) bits &= others.missingAt(0, headY, column, differs);
    for (const sidebar of this.sidebars) {
      // A sidebar's edge may run through the cell next to it.
      const isNext = column === sidebar.endColumn || column === sidebar.firstColumn - 1;
      if (isNext) bits &= others.missingAt(sidebar.offset, headY, column, differs);
    }
    return others.beyondRounding(bits, headY, column, differs);
  }
}

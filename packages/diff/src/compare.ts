import { align, type Alignment, inPlace } from './align/alignment.ts';
import type { Shift } from './align/shifts.ts';
import type { Box, Size } from './boxes.ts';
import { CELL } from './cells.ts';
import { type Change, listChanges, type Marked } from './changes.ts';
import { countFlat } from './count/flat.ts';
import { type Gap, holdsContent } from './count/gaps.ts';
import { PixelSet } from './count/pixel-set.ts';
import { tally, type Tally } from './count/tally.ts';
import { type Band, layOutRows, type RowSpan, type SideName } from './geometry.ts';
import type { RasterPair } from './raster.ts';

export interface CompareOptions {
  /** pixelmatch's threshold. */
  pixelThreshold: number;
  align: boolean;
  /** The ratio that `differsUnaligned` is measured against. Default: 0. */
  threshold?: number;
  /** Areas to leave out, in each side's own pixels. */
  ignore?: Record<SideName, readonly Box[]>;
  /** Areas that are counted, but that differ from run to run and so are no part of a fingerprint. */
  varying?: readonly Record<SideName, Box | null>[];
  /** Areas of head whose text is known to have another colour. What differs in them and is not counted is faint. */
  recoloured?: readonly Box[];
}

/** Its size is diff.png's. */
export interface Comparison extends Size {
  diffPixels: number;
  totalPixels: number;
  /** The faint pixels that went from one flat colour to another. They are no part of `diffPixels`. */
  flatPixels: number;
  /** Whether the pair is above `threshold` position for position. */
  differsUnaligned: boolean;
  changes: Change[];
  bands: Band[];
  rows: RowSpan[];
  pair: RasterPair;
  marked: Marked[];
  gaps: Gap[];
}

export function compare(pair: RasterPair, options: CompareOptions): Comparison {
  const { base, head } = pair;
  const { threshold = 0, ignore = { base: [], head: [] } } = options;
  const width = Math.max(base.width, head.width);
  const totalPixels = width * Math.max(base.height, head.height);
  const ignored = { base: PixelSet.ofBoxes(base, ignore.base), head: PixelSet.ofBoxes(head, ignore.head) };
  const count = (alignment: Alignment, enough?: number): Tally =>
    tally({ pair, alignment, threshold: options.pixelThreshold, ignored }, enough);

  const alignment = options.align ? align(pair) : undefined;
  const lined = alignment && count(alignment);
  // An alignment that leaves nothing to report would hide that something moved.
  const aligned = lined?.pixels === 0 ? undefined : lined;
  const plain = count(inPlace(pair), aligned && Math.max(aligned.pixels, Math.ceil(threshold * totalPixels)));
  const chosen =
    aligned && aligned.pixels <= plain.pixels ? aligned : (aligned && atPlainCount(pair, aligned, plain)) || plain;

  const bands = bandsOf(chosen.alignment, Math.min(base.width, head.width));
  const rows = layOutRows(bands, base.height, head.height);
  const recoloured = PixelSet.ofBoxes(head, options.recoloured ?? []);
  const marked = chosen.layers.map((layer) => ({
    overlay: layer.overlay,
    changed: layer.changed,
    faint: layer.findFaint(recoloured),
  }));
  const unsteadyOn = (side: SideName): Box[] => [
    ...ignore[side],
    ...(options.varying ?? []).flatMap((area) => area[side] ?? []),
  ];
  return {
    width,
    height: rows.reduce((sum, span) => sum + span.height, 0),
    diffPixels: chosen.pixels,
    totalPixels,
    flatPixels: marked.reduce((sum, { overlay, faint }) => sum + countFlat(pair, overlay, faint), 0),
    differsUnaligned: plain.pixels / totalPixels > threshold,
    changes: listChanges(pair, marked, chosen.gaps, rows, { base: unsteadyOn('base'), head: unsteadyOn('head') }),
    bands,
    rows,
    pair,
    marked,
    gaps: chosen.gaps,
  };
}

/** Lining up has to do away with a quarter of the changed pixels to be the better account. */
const MOST_LEFT = 0.75;

/**
 * On a short page a removed row has more pixels than all that moved up, yet it is what happened. Such an alignment is
 * kept, and its bands share what is left of the plain count.
 */
function atPlainCount(pair: RasterPair, aligned: Tally, plain: Tally): Tally | undefined {
  const changed = aligned.layers.reduce((sum, { count }) => sum + count, 0);
  if (changed >= plain.pixels * MOST_LEFT || !aligned.gaps.some((gap) => holdsContent(pair[gap.side], gap)))
    return undefined;
  let [left, area] = [plain.pixels - changed, aligned.gaps.reduce((sum, { pixels }) => sum + pixels, 0)];
  const gaps = aligned.gaps.map((gap) => {
    const pixels = Math.min(gap.pixels, Math.round((left * gap.pixels) / area));
    [left, area] = [left - pixels, area - gap.pixels];
    return { ...gap, pixels };
  });
  return { ...aligned, gaps, pixels: plain.pixels };
}

function bandsOf({ shifts, sidebars }: Alignment, width: number): Band[] {
  const bandOf = ({ top, bottom, offset }: Shift): Band => ({ baseY: top - offset, headY: top, height: bottom - top });
  const columns = sidebars.map((sidebar) => {
    const x = sidebar.firstColumn * CELL;
    return { ...bandOf(sidebar), x, width: Math.min(width, sidebar.endColumn * CELL) - x };
  });
  return [...shifts.map(bandOf), ...columns].filter(({ height }) => height > 0);
}

// What comparing two shots gives, and what the pixels' comparison needs to know of it.
import type { PixelJob, PixelResult } from '@difftool/diff/node';
import type { Finding, RecordedDefect } from '../model/record.ts';
import type { Box, IgnoredArea, SideName } from '../model/summary.ts';
import { calloutsOf } from './defects.ts';
import { boxesLeftOut } from './ignored-areas.ts';

export interface Measurement {
  pixels: PixelResult;
  ignored: IgnoredArea[];
  /** Missing where no snapshots were read. */
  text?: TextAreas;
  /** One list for each of the changes. */
  findings: Finding[][];
  /** Another load of head was nearer to base, and did not fail. */
  isIntermittent?: boolean;
  /** What is broken on head, and was not on base. */
  defects: RecordedDefect[];
  notes: string[];
  /** Each makes the route at least a `warning`. */
  warnings?: string[];
  /** What the boxes refer to, where that is more than the two shots. */
  pictures?: Record<SideName, Uint8Array>;
}

/** What the snapshots say of the text, which the pixels alone cannot. */
export interface TextAreas {
  recoloured: Box[];
  same: Record<SideName, Box[]>;
}

export const NO_TEXT_AREAS: TextAreas = { recoloured: [], same: { base: [], head: [] } };

/** What the comparison of the pixels is to leave out, to look at closely, and to point out. */
export const guidance = ({
  ignored,
  text = NO_TEXT_AREAS,
  defects = [],
}: Pick<Measurement, 'ignored' | 'text'> & Partial<Pick<Measurement, 'defects'>>): Pick<
  PixelJob,
  'ignore' | 'recoloured' | 'callouts'
> => ({
  callouts: calloutsOf(defects),
  recoloured: text.recoloured,
  ignore: {
    base: [...boxesLeftOut(ignored, 'base'), ...text.same.base],
    head: [...boxesLeftOut(ignored, 'head'), ...text.same.head],
  },
});

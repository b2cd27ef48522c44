import type { Provider } from '../../capture/provider.ts';
import type { PixelComparer } from '../../compare/pixels/comparer.ts';
import type { Sides } from '../../model/side.ts';
import type { SideName } from '../../model/summary.ts';
import type { Options } from '../../options/schema.ts';
import { Reuse } from '../../reuse/index.ts';
import type { OutputFolder } from '../../store/output/folder.ts';
import type { Capturer } from '../shots/capturer.ts';
import type { BaselineKeeper } from './baseline-keeper.ts';

/** What all the pairs of a run share. */
export interface PairContext {
  sides: Sides;
  options: Options;
  /** Both are null when neither side is live. */
  capturer: Capturer | null;
  provider: Provider | null;
  /** Null where every page has to be loaded. */
  reuse: Reuse | null;
  comparer: PixelComparer;
  output: Pick<OutputFolder, 'writeRouteFiles'>;
  /** Gathers the scripts and style sheets of the pages that changed. */
  code: Record<SideName, Set<string>>;
  /** Null when base is not a side that head's shots could ever be saved to. */
  baseline: BaselineKeeper | null;
}

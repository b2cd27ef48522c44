import type { Camera } from '../capture/camera.ts';
import type { Provider } from '../capture/shot.ts';
import type { Options } from '../options/schema.ts';
import type { OutputFolder } from '../output/folder.ts';
import type { BaselineKeeper } from '../saved/baseline-keeper.ts';
import type { Sides } from '../sides/side.ts';
import type { PixelComparer } from './pixels/job.ts';

/** What all the pairs of a run share. */
export interface PairContext {
  sides: Sides;
  options: Options;
  /** Both are null when neither side is live. */
  camera: Camera | null;
  provider: Provider | null;
  comparer: PixelComparer;
  output: OutputFolder;
  /** Null when base is not a side that head's shots could ever be saved to. */
  baseline: BaselineKeeper | null;
}

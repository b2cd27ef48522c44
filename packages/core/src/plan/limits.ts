import { DEFECT_KINDS } from '../model/defects.ts';
import { reconcileLimits } from '../model/limits.ts';
import type { RouteSpec } from '../options/routes.ts';
import type { Options } from '../options/schema.ts';
import type { Pair } from '../model/pair.ts';

export const limitsFor = (route: Partial<RouteSpec>, options: Options): Pair['limits'] => ({
  ...reconcileLimits(route, options),
  pixelThreshold: route.pixelThreshold ?? options.pixelThreshold,
  allowsFaint: route.pixelThreshold !== undefined || options.given.has('pixelThreshold'),
  defects: options.defects,
  defectKinds: DEFECT_KINDS.filter((kind) => options.defects !== 'off' && !route.allow?.includes(kind)),
});

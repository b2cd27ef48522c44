import { variantName } from './shot-id.ts';
import type { RouteResult } from './summary.ts';
import { wasCompared } from './verdict.ts';

export interface StoredRatio {
  route: string;
  /** Such as `1280x800 light en-US`; empty for a plain image. */
  variant: string;
  ratio: number;
}

/** A route that could not be compared has no ratio, and so keeps its old one. */
export const ratiosOf = (routes: RouteResult[]): StoredRatio[] =>
  routes
    .filter(wasCompared)
    .map((route) => ({ route: route.route, variant: variantName(route), ratio: route.diffRatio }));

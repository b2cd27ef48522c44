import type { Limits } from '../options/limits.ts';
import type { Step } from '../options/routes.ts';
import type { StoredShot } from '../sides/side.ts';
import type { RouteResult, SideName } from '../summary.ts';
import { type Variant, viewportLabel } from './variant.ts';

/** How a page is captured. */
export interface PageSettings {
  path: string;
  /** The HTTP status to expect. */
  status: number | null;
  steps: Step[];
  mask: string[];
  hide: string[];
  element: string | null;
  story: boolean;
}

export const plainSettings = (path: string): PageSettings => ({
  path,
  status: null,
  steps: [],
  mask: [],
  hide: [],
  element: null,
  story: false,
});

export interface ShotIdentity {
  route: string;
  /** Tells apart shots with one route and variant. */
  part?: string;
  /** Null for plain images. */
  variant: Variant | null;
}

/** One route in one variant: what becomes an entry in the summary's `routes`. */
export interface Pair extends ShotIdentity {
  settings: PageSettings;
  headPath: string;
  limits: Limits & { pixelThreshold: number };
  /** The side that has a listing without this route, if one does. */
  unlistedOn: SideName | null;
  /** The shot of each stored side that has one. */
  stored: Partial<Record<SideName, StoredShot>>;
  /** Its folder in the output. */
  folder: string;
}

export type UnnamedPair = Omit<Pair, 'folder'>;

export type VariantLabels = Pick<RouteResult, 'viewport' | 'colorScheme' | 'locale'>;

export const variantLabels = (variant: Variant | null): VariantLabels => ({
  viewport: variant && viewportLabel(variant.viewport),
  colorScheme: variant?.colorScheme ?? null,
  locale: variant?.locale ?? null,
});

/** Equal for the same shot in a summary, a manifest and a plan. */
export const resultKey = ({
  route,
  part,
  viewport,
  colorScheme,
  locale,
}: Pick<RouteResult, 'route' | 'part'> & VariantLabels): string =>
  JSON.stringify([route.replace(/^\//, ''), part, viewport, colorScheme, locale]);

export const shotKey = ({ route, part, variant }: ShotIdentity): string =>
  resultKey({ route, part, ...variantLabels(variant) });

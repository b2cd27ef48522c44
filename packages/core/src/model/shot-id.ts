// What tells one shot of a run from the others. Plans, folders, baselines, history and reports all go by this.
import { namingLabels, type Variant, type VariantLabels, variantLabels } from './variant.ts';

export interface ShotIdentity {
  route: string;
  /** Tells apart shots with one route and variant. */
  part?: string;
  /** Null for plain images. */
  variant: Variant | null;
}

/** The same, as a summary has it. */
export type ShotLabels = Pick<ShotIdentity, 'route' | 'part'> & VariantLabels;

/** Stored digests are made from this list, so its order stays. */
export const identityParts = (shot: ShotLabels): (string | null | undefined)[] => [
  shot.route,
  shot.part,
  ...namingLabels(shot),
];

/** Equal for the same shot in a summary, a manifest and a plan. */
export function shotId(shot: ShotIdentity | ShotLabels): string {
  const labels = 'variant' in shot ? variantLabels(shot.variant) : shot;
  return JSON.stringify(identityParts({ ...labels, route: shot.route.replace(/^\//, ''), part: shot.part }));
}

/** What tells a route's shots apart, such as `1280x800 light en-US`. Empty for a plain image. */
export const variantName = (shot: ShotLabels): string => [...namingLabels(shot), shot.part].filter(Boolean).join(' ');

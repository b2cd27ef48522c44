import type * as z from 'zod';
import type { variantSchema } from './variant-schema.ts';

export type Variant = z.infer<typeof variantSchema>;
export type Viewport = Variant['viewport'];

/** What a variant is made of, in the order that names and labels give it. */
export const VARIANT_AXES = ['viewport', 'colorScheme', 'locale'] as const;
export type VariantAxis = (typeof VARIANT_AXES)[number];

/** A variant as a summary shows it. All are null for a plain image. */
export type VariantLabels = Record<VariantAxis, string | null>;

export const plainViewport = (width: number, height: number, scale = 1): Viewport => ({
  width,
  height,
  scale,
  isMobile: false,
  hasTouch: false,
  userAgent: null,
});

export const viewportLabel = ({ width, height, scale }: Viewport): string =>
  `${width}x${height}${scale === 1 ? '' : `@${scale}`}`;

export const variantLabels = (variant: Variant | null): VariantLabels => ({
  viewport: variant && viewportLabel(variant.viewport),
  colorScheme: variant?.colorScheme ?? null,
  locale: variant?.locale ?? null,
});

export const labelsInOrder = (labels: VariantLabels): (string | null)[] => VARIANT_AXES.map((axis) => labels[axis]);

/** The axes on which some of them differ. */
export const varyingAxes = (all: readonly VariantLabels[]): VariantAxis[] =>
  VARIANT_AXES.filter((axis) => all.some((labels) => labels[axis] !== all[0]?.[axis]));

/** A variant of which the user chose nothing. */
export const unchosenVariant = (values: Pick<Variant, VariantAxis>): Variant => ({
  ...values,
  chosen: { viewport: false, colorScheme: false, locale: false },
});

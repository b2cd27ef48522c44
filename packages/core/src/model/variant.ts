import type * as z from 'zod';
import type { EngineName } from './engines.ts';
import type { variantSchema } from './variant-schema.ts';

export type Variant = z.infer<typeof variantSchema>;
export type Viewport = Variant['viewport'];

/** What a variant is made of, in the order that names and labels give it. */
export const VARIANT_AXES = ['viewport', 'colorScheme', 'locale', 'engine'] as const;
export type VariantAxis = (typeof VARIANT_AXES)[number];

/** A variant as a summary shows it. All are null for a plain image. */
export type VariantLabels = Record<VariantAxis, string | null> & { engine: EngineName | null };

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
  engine: variant?.engine ?? null,
});

export const labelsInOrder = (labels: VariantLabels): (string | null)[] => VARIANT_AXES.map((axis) => labels[axis]);

/** The labels that stored names are made of. Chromium is not among them, so its shots have the names that 1.0.0 gave. */
export const namingLabels = (labels: VariantLabels): (string | null)[] =>
  labelsInOrder(labels).slice(0, (labels.engine ?? 'chromium') === 'chromium' ? -1 : undefined);

/** The axes on which some of them differ. */
export const varyingAxes = (all: readonly VariantLabels[]): VariantAxis[] =>
  VARIANT_AXES.filter((axis) => all.some((labels) => labels[axis] !== all[0]?.[axis]));

/** A variant of which the user chose nothing. */
export const unchosenVariant = (values: Pick<Variant, VariantAxis>): Variant => ({
  ...values,
  chosen: { viewport: false, colorScheme: false, locale: false, engine: false },
});

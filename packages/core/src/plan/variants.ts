import { UserError } from '../errors.ts';
import type { Options } from '../options/schema.ts';
import { variantLabels } from './pair.ts';
import { type Variant, type Viewport, viewportLabel } from './variant.ts';

const distinct = <Value>(values: Value[]): Value[] => [
  ...new Map(values.map((value) => [JSON.stringify(value), value])).values(),
];

/** Every combination for one route. What the user did not choose comes from `saved`, where there are any. */
export function variantsOf(
  options: Options,
  mqlViewport: Viewport | null,
  ownViewports: Viewport[] | undefined,
  saved: Variant[],
): Variant[] {
  const chosen = {
    viewport: Boolean(ownViewports?.length) || options.given.has('viewport'),
    colorScheme: options.given.has('colorScheme'),
    locale: options.given.has('locale'),
  };
  const viewports = ownViewports?.length ? ownViewports : mqlViewport ? [mqlViewport] : options.viewport;
  const colorSchemes = options.mql.colorScheme ? [options.mql.colorScheme] : options.colorScheme;
  const defaults: Variant = {
    viewport: viewports[0]!,
    colorScheme: colorSchemes[0]!,
    locale: options.locale[0]!,
    chosen,
  };
  const isSet = {
    ...chosen,
    viewport: chosen.viewport || mqlViewport !== null,
    colorScheme: chosen.colorScheme || Boolean(options.mql.colorScheme),
  };

  const variants = (saved.length > 0 ? saved : [defaults]).flatMap((from) =>
    (isSet.viewport ? viewports : [from.viewport]).flatMap((viewport) =>
      (isSet.colorScheme ? colorSchemes : [from.colorScheme]).flatMap((colorScheme) =>
        (isSet.locale ? options.locale : [from.locale]).map((locale): Variant => ({
          viewport,
          colorScheme,
          locale,
          chosen: {
            viewport: (isSet.viewport ? chosen : from.chosen).viewport,
            colorScheme: (isSet.colorScheme ? chosen : from.chosen).colorScheme,
            locale: (isSet.locale ? chosen : from.chosen).locale,
          },
        })),
      ),
    ),
  );
  const labels = distinct(viewports).map(viewportLabel);
  const repeated = labels.find((label, index) => labels.indexOf(label) !== index);
  if (repeated)
    throw new UserError(`Two different viewports have the size ${repeated}.`, 'Keep one, or change a size by a pixel.');
  return [...new Map(variants.map((variant) => [JSON.stringify(variantLabels(variant)), variant])).values()];
}

/** Whether a saved shot is among the variants that the user chose. */
export function isChosenVariant(variant: Variant | null, options: Options): boolean {
  if (variant === null) return true;
  return (
    (!options.given.has('viewport') || options.viewport.map(viewportLabel).includes(viewportLabel(variant.viewport))) &&
    (!options.given.has('colorScheme') || options.colorScheme.includes(variant.colorScheme)) &&
    (!options.given.has('locale') || options.locale.includes(variant.locale))
  );
}

export const distinctVariants: (variants: Variant[]) => Variant[] = distinct;

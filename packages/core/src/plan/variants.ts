import {
  unchosenVariant,
  type Variant,
  type VariantAxis,
  variantLabels,
  type Viewport,
  viewportLabel,
} from '../model/variant.ts';
import type { Options } from '../options/schema.ts';
import { UserError } from '../util/errors.ts';
import { checkPairCount } from './pair-limit.ts';

/** The values that the user set for one axis. Those from `--mql` are not `isChosen`: Microlink gets them as they are. */
type Setting<Value> = { values: Value[]; isChosen: boolean } | null;

/** Every combination for one route. What the user did not set comes from `saved`, where there are any. */
export function variantsOf(
  options: Options,
  mqlViewport: Viewport | null,
  ownViewports: Viewport[] | undefined,
  saved: Variant[],
): Variant[] {
  const settingOf = <Value>(axis: VariantAxis, values: Value[], fromMql?: Value | null): Setting<Value> => {
    if (options.given.has(axis)) return { values, isChosen: true };
    return fromMql ? { values: [fromMql], isChosen: false } : null;
  };
  const viewports = ownViewports?.length
    ? { values: ownViewports, isChosen: true }
    : settingOf('viewport', options.viewport, mqlViewport);
  refuseEqualSizes(viewports?.values ?? []);

  let variants = saved.length > 0 ? distinctVariants(saved) : [defaultVariant(options)];
  variants = varied(variants, 'viewport', viewports);
  variants = varied(variants, 'colorScheme', settingOf('colorScheme', options.colorScheme, options.mql.colorScheme));
  variants = varied(variants, 'locale', settingOf('locale', options.locale));
  return varied(variants, 'engine', settingOf('engine', options.engine));
}

const defaultVariant = ({ viewport, colorScheme, locale, engine }: Options): Variant =>
  unchosenVariant({ viewport: viewport[0]!, colorScheme: colorScheme[0]!, locale: locale[0]!, engine: engine[0]! });

/** Each variant with each of the values. */
function varied<Name extends VariantAxis>(variants: Variant[], axis: Name, setting: Setting<Variant[Name]>): Variant[] {
  if (!setting) return variants;
  const { values, isChosen } = setting;
  const withValue = (variant: Variant, value: Variant[Name]): Variant => ({
    ...variant,
    [axis]: value,
    chosen: { ...variant.chosen, [axis]: isChosen },
  });
  const differingOtherwise = distinctVariants(variants.map((variant) => withValue(variant, values[0]!)));
  checkPairCount(differingOtherwise.length * values.length);
  return distinctVariants(differingOtherwise.flatMap((variant) => values.map((value) => withValue(variant, value))));
}

/** By what the summary shows of them, which is all that tells two shots apart. */
export const distinctVariants = (variants: Variant[]): Variant[] => [
  ...new Map(variants.map((variant) => [JSON.stringify(variantLabels(variant)), variant])).values(),
];

function refuseEqualSizes(viewports: Viewport[]): void {
  const bySize = new Map<string, string>();
  for (const viewport of viewports) {
    const [size, details] = [viewportLabel(viewport), JSON.stringify(viewport)];
    if ((bySize.get(size) ?? details) !== details) {
      throw new UserError(`Two different viewports have the size ${size}.`, 'Keep one, or change a size by a pixel.');
    }
    bySize.set(size, details);
  }
}

/** Whether a saved shot is among the variants that the user chose. */
export function isChosenVariant(variant: Variant | null, options: Options): boolean {
  if (variant === null) return true;
  return (
    (!options.given.has('viewport') || options.viewport.map(viewportLabel).includes(viewportLabel(variant.viewport))) &&
    (!options.given.has('colorScheme') || options.colorScheme.includes(variant.colorScheme)) &&
    (!options.given.has('locale') || options.locale.includes(variant.locale)) &&
    (!options.given.has('engine') || options.engine.some((engine) => engine === variant.engine))
  );
}

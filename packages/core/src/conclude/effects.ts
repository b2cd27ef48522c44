// One edit may show in several ways: on many elements through a theme, or with other values in the dark.
import type { ShotLabels } from '../model/shot-id.ts';
import type { Effect } from '../model/summary.ts';
import { VARIANT_AXES } from '../model/variant.ts';
import { countOf } from '../util/text.ts';

type Listed = Effect & { shots: number[] };

const MOST_IN_WORDS = 2;

export const byCodeUnits = (a: string, b: string): number => Number(a > b) - Number(a < b);

const isCustom = ({ property }: Effect): number => Number(property?.startsWith('--') ?? false);

const shotsOf = (effects: Listed[]): Set<number> => new Set(effects.flatMap(({ shots }) => shots));

/** What tells some of a cause's shots from the rest, such as `in dark` or `on /pricing`. */
function placeOf(some: Set<number>, all: Set<number>, labels: ShotLabels[]): string {
  const [inside = [], outside = []] = [true, false].map((wanted) =>
    [...all].filter((shot) => some.has(shot) === wanted).flatMap((shot) => labels[shot] ?? []),
  );
  for (const axis of VARIANT_AXES) {
    const values = new Set(inside.map((shot) => shot[axis]));
    if (!outside.some((shot) => values.has(shot[axis])))
      return `${axis === 'viewport' ? 'at' : 'in'} ${[...values].join(', ')}`;
  }
  const routes = [...new Set(inside.map(({ route }) => route))];
  if (outside.some(({ route }) => routes.includes(route))) return `in ${countOf(inside.length, 'shot')}`;
  return `on ${routes.length === 1 ? routes[0] : countOf(routes.length, 'route')}`;
}

/** What effects with the same values have in common: `added "Sale"`, where its height differs. */
function wordsFor(effects: Listed[]): string {
  const { description, property, from } = effects[0] as Listed;
  const properties = [
    ...new Set(effects.toSorted((a, b) => isCustom(a) - isCustom(b)).flatMap((one) => one.property ?? [])),
  ];
  const named = [...properties.slice(0, MOST_IN_WORDS), ...(properties.length > MOST_IN_WORDS ? ['…'] : [])];
  if (property && from !== null && description.startsWith(property))
    return named.join(', ') + description.slice(property.length);
  const isShared = effects.every((effect) => effect.description === description);
  return isShared ? description : description.replace(/, \d+ px.*$/, '');
}

/** The ways in which one edit shows. Nothing depends on the order of adding, so merged shards read as a whole run does. */
export class Effects {
  readonly #byWording = new Map<string, Effect & { shots: Set<number> }>();

  add({ type, selector, property, from, to, rule, description, classes }: Effect, shot: number): void {
    const { added = [], removed = [] } = classes ?? {};
    const effect = { type, selector, property, from, to, rule, description, classes: { added, removed } };
    // A rule in a page's own `<style>` has another source on every route.
    const wording = JSON.stringify([description, { ...effect, rule: null }]);
    const known = this.#byWording.get(wording) ?? { ...effect, shots: new Set<number>() };
    if (JSON.stringify(rule) < JSON.stringify(known.rule)) known.rule = rule;
    known.shots.add(shot);
    this.#byWording.set(wording, known);
  }

  /** The most widespread first. */
  list(): Listed[] {
    return [...this.#byWording]
      .sort(
        ([a, one], [b, other]) =>
          other.shots.size - one.shots.size || isCustom(one) - isCustom(other) || byCodeUnits(a, b),
      )
      .map(([, effect]) => ({ ...effect, shots: [...effect.shots] }));
  }

  /** All in one, with only such values as hold for every shot. */
  inOne(labels: ShotLabels[]): Effect {
    const effects = this.list();
    const all = shotsOf(effects);
    const byValues = [...Map.groupBy(effects, ({ type, from, to }) => JSON.stringify([type, from, to])).values()].sort(
      (a, b) => shotsOf(b).size - shotsOf(a).size,
    );
    const [widest = []] = byValues;
    const { shots: _, ...first } = widest[0] as Listed;
    const holdsForAll = shotsOf(widest).size === all.size;
    const named = byValues.slice(0, holdsForAll ? 1 : MOST_IN_WORDS);
    const words = named.map((some) =>
      holdsForAll ? wordsFor(some) : `${wordsFor(some)} ${placeOf(shotsOf(some), all, labels)}`,
    );
    const more = byValues.length - named.length;
    const shared = (field: 'property' | 'from' | 'to'): string | null =>
      (holdsForAll ? widest : effects).every((effect) => effect[field] === first[field]) ? first[field] : null;
    const description = words.join('; ') + (more > 0 ? `, and ${more} more` : '');
    return { ...first, property: shared('property'), from: shared('from'), to: shared('to'), description };
  }
}

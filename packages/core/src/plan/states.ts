// A route can be asked for in several states, such as before and after a click. Neither what a state is called nor
// which reference it gets depends on its place in the config.
import { isDeepStrictEqual } from 'node:util';
import type { PageSettings, Step } from '../model/page-settings.ts';
import { shotId } from '../model/shot-id.ts';
import type { StoredShot } from '../model/side.ts';
import { type Variant, variantLabels, type Viewport, viewportLabel } from '../model/variant.ts';

/** One state of a route, as it is asked for. */
export interface State extends Pick<PageSettings, 'steps' | 'element' | 'hide' | 'mask'> {
  /** Its name, or else what `labelStates` calls it. */
  part: string | undefined;
  isNamed: boolean;
  /** Where it is taken in some viewports only. */
  viewports?: Viewport[];
}

/** A shot that is saved, or is to be. */
type Shot = Pick<StoredShot, 'route' | 'part' | 'variant' | 'settings'>;

const LONGEST_LABEL = 60;

/** A filled value is left out: it may be a secret. */
function labelOf({ steps = [], element, hide = [] }: Partial<PageSettings>): string | undefined {
  const action = Object.entries(steps.findLast((step) => !('wait' in step)) ?? steps.at(-1) ?? {});
  const words =
    action.find(([key]) => key !== 'value') ?? (element ? ['only', element] : hide[0] && ['without', hide[0]]);
  return words ? words.join(' ').slice(0, LONGEST_LABEL) : undefined;
}

/** What to call the states of one route that have no name. A route's only one, or its plain one, needs no label. */
export function labelStates(states: Partial<PageSettings>[]): (string | undefined)[] {
  if (states.length === 1) return [undefined];
  const byLabel = Map.groupBy(states, (state) => labelOf(state) ?? '');
  return states.map((state) => {
    const [label, text] = [labelOf(state), JSON.stringify(state)];
    const rank = byLabel.get(label ?? '')!.filter((other) => JSON.stringify(other) < text).length;
    return rank === 0 ? label : `${label ?? 'state'} ${rank + 1}`;
  });
}

/** Whether a saved part is a name that the user gave, and no label. Version 1.0 labelled by position: `state 2`. */
const isName = (part: string | undefined): boolean =>
  part !== undefined && !/^(state \d+$|(click|hover|press|fill|wait|only|without) )/.test(part);

const withoutValues = (steps: Step[] = []): unknown[] => steps.map((step) => ('fill' in step ? step.fill : step));

const samePart = (state: State, shot: Shot): boolean => state.part === shot.part;
const sameSteps = (state: State, shot: Shot): boolean => isDeepStrictEqual(state.steps, shot.settings?.steps);
/** A saved step need not hold the value that it fills in. */
const likeSteps = (state: State, shot: Shot): boolean =>
  isDeepStrictEqual(withoutValues(state.steps), withoutValues(shot.settings?.steps));
const sameElement = (state: State, shot: Shot): boolean => state.element === shot.settings?.element;
const sameSelectors = ({ hide, mask }: State, { settings }: Shot): boolean =>
  isDeepStrictEqual([hide, mask], [settings?.hide, settings?.mask]);
const isNamed = (state: State): boolean => state.isNamed;
/** A shot that the user named goes to a state of another name only if that is alike in every way. */
const wasUnnamed = (_state: State, shot: Shot): boolean => !isName(shot.part);
const hasSteps = (state: State): boolean => state.steps.length > 0;
const hasNoPart = (state: State): boolean => state.part === undefined;

type Test = (state: State, shot: Shot) => boolean;

/** The surest first. A shot goes to the first state that passes all the tests of a row. */
const MATCHES: Test[][] = [
  [isNamed, samePart],
  [sameSteps, sameElement, sameSelectors, samePart],
  [sameSteps, sameElement, sameSelectors],
  [sameSteps, sameElement, wasUnnamed],
  [likeSteps, samePart],
  [likeSteps, hasSteps, wasUnnamed],
];

const variantKey = (variant: Variant | null): string => JSON.stringify(variantLabels(variant));

const isTakenAt = ({ viewports }: State, { variant }: Shot): boolean =>
  !viewports?.length || viewports.map(viewportLabel).includes(variant ? viewportLabel(variant.viewport) : '');

/** The saved shots of each of a route's states: at most one in each variant. `saved` holds that route's alone. */
export function matchStates<Saved extends Shot>(states: State[], saved: Saved[]): Saved[][] {
  const left = new Set(saved);
  const found = states.map(() => new Map<string, Saved>());
  // A route's only state is the route itself, also when its steps have been edited.
  const [only, ...others] = states.filter((state) => !state.isNamed);
  const isAlone = only && others.length === 0 && (!hasSteps(only) || saved.every(({ part }) => !part || isName(part)));
  // The second round is for a state whose viewports have all changed: it still repeats the settings that were saved.
  for (const inViewport of [isTakenAt, (state: State): boolean => found[states.indexOf(state)]!.size === 0]) {
    for (const tests of isAlone ? [...MATCHES, [hasNoPart, samePart]] : MATCHES) {
      for (const [index, state] of states.entries()) {
        for (const shot of left) {
          const key = variantKey(shot.variant);
          if (found[index]!.has(key) || ![inViewport, ...tests].every((test) => test(state, shot))) continue;
          found[index]!.set(key, shot);
          left.delete(shot);
        }
      }
    }
  }
  return found.map((shots) => [...shots.values()]);
}

/**
 * A state's reference in one variant, and the part that its shot goes by. An unnamed state keeps the part that it was
 * saved under, and no shot takes the place of another state's reference.
 */
export function placeState<Saved extends Shot>(
  { route, part, isNamed: hasName }: Pick<State, 'part' | 'isNamed'> & { route: string },
  variant: Variant | null,
  references: Saved[],
  savedIds: Set<string>,
): { part: string | undefined; reference: Saved | undefined } {
  const reference = references.find((shot) => variantKey(shot.variant) === variantKey(variant));
  if (hasName) return { part, reference };
  if (reference) return { part: reference.part, reference };
  let free = references[0] ? references[0].part : part;
  for (let count = 2; savedIds.has(shotId({ route, part: free, variant })); count++)
    free = `${part ?? 'state'} ${count}`;
  return { part: free, reference };
}

/** The same for shots whose states are settled already: those of a second manifest, or of a capture into a used folder. */
export function placeAmongSaved<New extends Shot, Saved extends Shot>(
  shots: New[],
  saved: Saved[],
): { shot: New; part: string | undefined; reference: Saved | undefined }[] {
  const routeOf = ({ route }: Shot): string => shotId({ route, variant: null });
  const [savedByRoute, savedIds] = [Map.groupBy(saved, routeOf), new Set(saved.map(shotId))];
  const placed = new Map<New, ReturnType<typeof placeState<Saved>>>();
  for (const [route, ofRoute] of Map.groupBy(shots, routeOf)) {
    const byState = [...Map.groupBy(ofRoute, ({ part }) => part ?? '').values()];
    const states = byState.map(([shot]) => ({
      ...shot!.settings!,
      route: shot!.route,
      part: shot!.part,
      isNamed: isName(shot!.part),
    }));
    matchStates(states, savedByRoute.get(route) ?? []).forEach((references, at) => {
      for (const shot of byState[at]!) placed.set(shot, placeState(states[at]!, shot.variant, references, savedIds));
    });
  }
  return shots.map((shot) => ({ shot, ...placed.get(shot)! }));
}

// What saved shots leave out of their routes and steps.
import { HIDDEN, isPasswordField, withSecretsHidden } from '../util/secret-names.ts';
import type { Step } from './page-settings.ts';
import { shotId, type ShotIdentity } from './shot-id.ts';

export const stepsWithoutSecrets = (steps: Step[], secrets: readonly string[]): Step[] =>
  steps.map((step) =>
    'fill' in step &&
    step.value !== '' &&
    (isPasswordField(step.fill) || secrets.some((secret) => step.value.includes(secret)))
      ? { ...step, value: HIDDEN }
      : step,
  );

/** Names the shots of version 1.0 and of other tools as a run does. Routes that differ in a token alone become states. */
export function withTokensHidden<Shot extends ShotIdentity & { url: string }>(shots: Shot[]): Shot[] {
  const hasToken = ({ route }: Shot): boolean => withSecretsHidden(route) !== route;
  const taken = new Set(shots.filter((shot) => !hasToken(shot)).map(shotId));
  const renamed = new Map<Shot, Shot>();
  for (const shot of shots.filter(hasToken).toSorted((a, b) => (a.route < b.route ? -1 : 1))) {
    const hidden = { ...shot, route: withSecretsHidden(shot.route), url: withSecretsHidden(shot.url) };
    for (let count = 2; taken.has(shotId(hidden)); count++) hidden.part = `${shot.part ?? 'state'} ${count}`;
    taken.add(shotId(hidden));
    renamed.set(shot, hidden);
  }
  return shots.map((shot) => renamed.get(shot) ?? shot);
}

// A route may hold a token, and its steps a password. Only the browser gets them: names, files and reports never do.
import { stepsWithoutSecrets } from '../model/hidden-values.ts';
import type { UnnamedPair } from '../model/pair.ts';
import type { Options } from '../options/schema.ts';
import { UserError } from '../util/errors.ts';
import { HIDDEN, withSecretsHidden } from '../util/secret-names.ts';

/** What a route is called. A token's value is no part of that, so a new token keeps its reference. */
export function shownRoute(route: string, { routeVariables }: Pick<Options, 'routeVariables'>): string {
  return withSecretsHidden(
    [...routeVariables].reduce((shown, [value, name]) => shown.replaceAll(value, () => name), route),
  );
}

/** Moves a live pair's secrets out of the fields that are shown and saved. */
export function withSecretsApart(pair: UnnamedPair, options: Options): UnnamedPair {
  const { settings, headPath } = pair;
  const isFromSavedShot = (pair.stored.base ?? pair.stored.head) !== undefined;
  const lacksToken = settings.path.includes(`=${HIDDEN}`) || /\$\{\w+\}/.test(settings.path);
  if (isFromSavedShot && (lacksToken || settings.steps.some((step) => 'fill' in step && step.value === HIDDEN))) {
    throw new UserError(
      `The saved shot of ${pair.route} was taken with ${lacksToken ? 'a token in its route' : 'a secret in its steps'}, which is never saved.`,
      `Give the route again${lacksToken ? '' : ' with its steps'}, with --routes or in the config. \${NAME} in it is read from the environment.`,
    );
  }
  return {
    ...pair,
    settings: {
      ...settings,
      path: shownRoute(settings.path, options),
      steps: stepsWithoutSecrets(settings.steps, options.secrets),
    },
    headPath: shownRoute(headPath, options),
    withSecrets: { base: settings.path, head: headPath, steps: settings.steps },
    typedPasswords: new Set(),
  };
}

// How `--against` sits with the other options.
import { UserError } from '../util/errors.ts';
import type { ConfigFile } from './config-file.ts';
import type { Options } from './schema.ts';
import { viewport } from './viewport.ts';

type Values = Partial<Options>;

const SIDES = ['base', 'head', 'baseline', 'overwrite'] as const;
const BUILD_OPTIONS = ['build', 'dist', 'start'] as const;

const without = (values: Values, names: readonly string[]): Values =>
  Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));

/** `--against` gives both sides, so it replaces a config's, and sides that the caller names replace a config's `against`. */
export function withAgainst(
  chosen: Values,
  fromCaller: Values,
  config: ConfigFile | null,
  nameOf: (key: string) => string,
): Values {
  const side = SIDES.find((name) => name in fromCaller);
  if (fromCaller.against !== undefined && side) {
    throw new UserError(
      `${nameOf('against')} and ${nameOf(side)} cannot be used together.`,
      `With ${nameOf('against')}, base is built from git and head from the work tree. Keep one of the two.`,
    );
  }
  // A config that nobody asked for may come from a stranger, and a build runs the project's code.
  const isAsked = fromCaller.against !== undefined || (chosen.against !== undefined && !side && !config?.found);
  if (isAsked) {
    const hasViewport = chosen.viewport ?? chosen.mql?.viewport ?? chosen.mql?.device;
    const sizes = hasViewport ? {} : { viewport: ['desktop', 'mobile'].map((name) => viewport.parse(name)) };
    return { ...without(chosen, SIDES), ...sizes };
  }
  const idle = BUILD_OPTIONS.find((name) => name in fromCaller);
  if (idle) throw new UserError(`${nameOf(idle)} needs ${nameOf('against')}.`, 'Name the branch to compare with.');
  return without(chosen, ['against']);
}

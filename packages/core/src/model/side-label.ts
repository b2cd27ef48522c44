import path from 'node:path';
import { isInside, withForwardSlashes } from '../util/files/paths.ts';
import { withScheme } from '../util/address.ts';

/** One spelling for a side's label, so that `./dist/` is known to be the `dist` of another run. */
export function plainLabel(label: string, cwd: string): string {
  const address = withScheme(label) && URL.parse(label)?.href;
  const file = path.isAbsolute(label) && isInside(cwd, label) ? path.relative(cwd, label) : label;
  return (address ?? withForwardSlashes(path.normalize(file))).replace(/\/$/, '');
}

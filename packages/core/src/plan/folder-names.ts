import { shotId, type ShotIdentity } from '../model/shot-id.ts';
import { variantLabels, varyingAxes } from '../model/variant.ts';
import { nameFor } from '../store/shot-names.ts';

/** Gives each pair its folder. The names do not depend on the order of the routes. */
export function withFolders<Shot extends ShotIdentity>(pairs: Shot[]): (Shot & { folder: string })[] {
  if (pairs.length === 1) return pairs.map((pair) => ({ ...pair, folder: '.' }));
  const named = pairs.map((pair) => ({
    pair: { ...pair, folder: '' },
    key: shotId(pair),
    labels: variantLabels(pair.variant),
  }));
  const varying = varyingAxes(named.map(({ labels }) => labels));
  const taken = new Set<string>();
  for (const { pair, labels } of named.toSorted((a, b) => (a.key < b.key ? -1 : 1))) {
    pair.folder = nameFor(
      pair,
      varying.map((field) => labels[field]),
      (name) => taken.has(name),
    );
    taken.add(pair.folder);
  }
  return named.map(({ pair }) => pair);
}

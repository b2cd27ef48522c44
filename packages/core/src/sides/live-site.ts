import type { SideName } from '../summary.ts';
import { parseAddress, targetAt, withoutSecrets } from './address.ts';
import { type LiveSide, nothingToClose } from './side.ts';

export function openLiveSite(name: SideName, address: string): LiveSide {
  const target = targetAt(parseAddress(address));
  return {
    kind: 'live',
    name,
    label: withoutSecrets(address),
    readAs: target.url.search ? 'a live site (its query is sent, and not shown)' : 'a live site',
    inputs: [],
    notes: [],
    target,
    pages: null,
    close: nothingToClose,
  };
}

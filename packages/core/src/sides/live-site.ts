import { targetAt } from '../model/live-target.ts';
import { type LiveSide, nothingToClose } from '../model/side.ts';
import type { SideName } from '../model/summary.ts';
import { parseAddress, withoutSecrets } from '../util/address.ts';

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

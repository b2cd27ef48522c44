import path from 'node:path';
import type { Options } from '../options/schema.ts';
import type { SideName } from '../model/summary.ts';
import { parseAddress, withoutSecrets } from '../util/address.ts';
import { storedImage } from './image.ts';
import { isPublicAddress } from '../util/public-address.ts';
import { fetchRemoteImage } from './download-image.ts';
import { nothingToClose, type StoredSide } from '../model/side.ts';

export function openRemoteImage(name: SideName, address: string, options: Options, signal: AbortSignal): StoredSide {
  const url = parseAddress(address);
  const label = withoutSecrets(address);
  const isAllowed = options.allowPrivateUrls ? (): boolean => true : isPublicAddress;
  let download: Promise<Uint8Array> | undefined;
  return {
    kind: 'image',
    name,
    label,
    readAs: 'one remote image, read-only',
    inputs: [],
    notes: [],
    shots: [
      storedImage(
        name,
        path.posix.basename(url.pathname),
        label,
        () => (download ??= fetchRemoteImage(url, name, { isAllowed, signal })),
      ),
    ],
    root: null,
    conditions: null,
    close: nothingToClose,
  };
}

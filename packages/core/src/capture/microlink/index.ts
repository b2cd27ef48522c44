import { isOneColour } from '@difftool/diff/node';
import type { Shot } from '../../model/shot.ts';
import type { Provider, ProviderSetup, ShotRequest } from '../provider.ts';
import type { MicrolinkSettings } from '../settings.ts';
import { MicrolinkClient } from './client.ts';
import { destinationOf } from './destination.ts';
import { queryFor, userParameters } from './query.ts';

/** Takes the shots through the Microlink API. */
export function createMicrolinkProvider(options: MicrolinkSettings, setup: ProviderSetup): Provider {
  const fromUser = userParameters(options);
  const closed = new AbortController();
  const signal = AbortSignal.any([setup.signal, closed.signal]);
  const client = new MicrolinkClient(options, signal);

  async function capture(request: ShotRequest): Promise<Shot> {
    // The other side's request has nothing to wait for: no answer comes before the shot is taken.
    request.onAnswered?.();
    const query = queryFor(request, fromUser, options);
    const picture = await client.takePicture(request.side, query);
    const [png, destination] = await Promise.all([
      client.download(request.side, picture.imageUrl),
      destinationOf(request.url, picture, options, signal),
    ]);
    // One element may well be of one colour.
    const blank = !query.has('screenshot.element') && (await isOneColour(png));
    return {
      png,
      page: { ...destination, blank, failedAssets: [], unmatchedSelectors: [] },
      covered: [],
      notes: [],
      snapshot: () => Promise.resolve(null),
      release: () => undefined,
    };
  }

  return {
    capture,
    pairsAtOnce: Math.ceil(client.requestsAtOnce / 2),
    describe: () => Promise.resolve('Microlink'),
    close: () => Promise.resolve(closed.abort()),
  };
}

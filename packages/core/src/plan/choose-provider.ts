import { isIP } from 'node:net';
import { UserError } from '../util/errors.ts';
import type { Options } from '../options/schema.ts';
import type { Conditions } from '../model/manifest.ts';
import { isPublicAddress } from '../util/public-address.ts';
import type { LiveSide } from '../model/side.ts';
import { microlinkOnlyOptions, needsBrowser } from './microlink-support.ts';

export interface ProviderChoice {
  provider: Conditions['provider'];
  reason: string;
}

const PRIVATE_NAMES = /(^|\.)(localhost|local|localdomain|internal|intranet|lan|home|corp|test|invalid|home\.arpa)$/;

/** By its spelling alone: nothing is looked up, so every machine chooses alike. */
function isPublicHost(hostname: string): boolean {
  const host = hostname.replace(/^\[|[\].]$/g, '');
  return isIP(host) ? isPublicAddress(host) : host.includes('.') && !PRIVATE_NAMES.test(host);
}

/** `savedBy` took the shots of the other side, where that is a saved one. */
export function chooseProvider(
  sides: LiveSide[],
  savedBy: Conditions['provider'] | undefined,
  options: Options,
): ProviderChoice {
  const microlinkOnly = microlinkOnlyOptions(options.mql);
  const browserOnly = needsBrowser(options, options.routes);
  const unreachable = sides.find((side) => side.pages || !isPublicHost(side.target.url.hostname));

  const automatic = (): ProviderChoice => {
    if (savedBy) return { provider: savedBy, reason: 'it took the saved shots' };
    if (!options.mql.apiKey && microlinkOnly.length === 0)
      return { provider: 'browser', reason: 'no Microlink API key is set' };
    if (unreachable) return { provider: 'browser', reason: `Microlink cannot reach ${unreachable.label}` };
    if (browserOnly.length > 0) return { provider: 'browser', reason: `Microlink cannot do ${browserOnly.join(', ')}` };
    return {
      provider: 'microlink',
      reason: options.mql.apiKey ? 'an API key is set' : `only it knows ${microlinkOnly.join(', ')}`,
    };
  };
  const choice =
    options.provider === 'auto' ? automatic() : { provider: options.provider, reason: '--provider says so' };

  if (choice.provider === 'browser' && microlinkOnly.length > 0) {
    throw new UserError(
      `Only Microlink knows ${microlinkOnly.join(', ')} in --mql, but the browser takes these shots: ${choice.reason}.`,
      'Take that out of --mql, or use Microlink with two public sites.',
    );
  }
  if (choice.provider === 'microlink' && browserOnly.length > 0) {
    throw new UserError(`Microlink cannot do ${browserOnly.join(', ')}.`, 'Leave that out, or use --provider browser.');
  }
  // An endpoint of one's own may well reach what the public service cannot.
  if (choice.provider === 'microlink' && unreachable && !options.mql.endpoint) {
    throw new UserError(
      `Microlink cannot reach ${unreachable.label}: it is not a public site.`,
      'Use --provider browser.',
    );
  }
  return choice;
}

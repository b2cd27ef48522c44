import type { Credentials } from '../model/credentials.ts';
import { plainSettings } from '../model/page-settings.ts';
import type { Pair } from '../model/pair.ts';
import type { RouteRecord } from '../model/record.ts';
import type { SideResult } from '../model/side-result.ts';
import type { Shot } from '../model/shot.ts';
import type { SideName } from '../model/summary.ts';
import { type BaselineFacts, type Outcome, recordOf } from './outcome.ts';

const NO_CREDENTIALS: Credentials = {
  header: [],
  cookie: [],
  baseHeader: [],
  baseCookie: [],
  headHeader: [],
  headCookie: [],
  storageStates: new Map(),
};

export interface LonePair extends Pick<Pair, 'route' | 'limits'> {
  shots?: Partial<Record<SideName, Shot>>;
  baseline?: BaselineFacts;
}

/** The record of two images that no run has planned, such as a test's. It is judged as a run's would be. */
export function loneRecord({ route, limits, shots, baseline }: LonePair, outcome: Outcome): RouteRecord {
  const resultOf = (side: SideName): SideResult => ({
    side,
    url: route,
    live: false,
    shot: shots?.[side] ?? null,
    visit: null,
    failure: null,
  });
  const pair: Pair = {
    route,
    limits,
    variant: null,
    settings: plainSettings(route),
    headPath: route,
    unlistedOn: null,
    stored: {},
    folder: '.',
  };
  return recordOf(pair, { base: resultOf('base'), head: resultOf('head') }, outcome, baseline ?? null, NO_CREDENTIALS);
}

import { sha256 } from '../util/files/hash.ts';

/** Made from what the edit is, and from nothing else in the run, so that it lasts. */
export const causeId = (...edit: unknown[]): string => `c${sha256(JSON.stringify(edit)).slice(0, 8)}`;

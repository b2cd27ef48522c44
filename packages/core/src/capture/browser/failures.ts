import { stripVTControlCharacters } from 'node:util';
import { ShotError } from '../../model/shot-error.ts';
import type { SideName } from '../../model/summary.ts';
import { messageOf } from '../../util/errors.ts';
import type { EngineErrors } from './engines/engine.ts';

/** Playwright's message without the name of the call and its log, which can quote what was typed or sent. */
export const firstLineOf = (error: unknown): string =>
  (stripVTControlCharacters(messageOf(error)).split('\n')[0] ?? '').replace(/^\w+\.\w+: (Error: )?/, '');

/** Why a request got no answer. */
export function unreachable(side: SideName, cause: unknown, errors: EngineErrors): ShotError {
  const message = firstLineOf(cause);
  const code = errors.networkCodeIn(message);
  return new ShotError(side, 'unreachable', code ? errors.explain(code) : `The request failed: ${message}`, {
    cause,
    mayPass: errors.wasDropped(message),
  });
}

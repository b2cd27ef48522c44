import type { SideName } from '@difftool/diff';
import { ShotError } from './shot-error.ts';
import type { Shot } from './shot.ts';
import type { ErrorCode } from './summary.ts';
import type { Visit } from './visit.ts';

/** What one side gave for a pair. With neither a shot nor a failure, the side lacks the file. */
export interface SideResult {
  side: SideName;
  /** What was asked for, without secrets. */
  url: string;
  live: boolean;
  shot: Shot | null;
  visit: Visit | null;
  failure: ShotError | null;
  /** What other loads of the page showed, where that speaks against the route. */
  warnings?: string[];
}

export type SideResults = Record<SideName, SideResult>;

export interface Fault {
  code: ErrorCode;
  message: string;
}

export const withNote = (result: SideResult, note: string): SideResult => ({
  ...result,
  shot: result.shot && { ...result.shot, notes: [...result.shot.notes, note] },
});

export const haveSameErrors = (a: SideResult, b: SideResult): boolean =>
  JSON.stringify(a.visit?.mishaps) === JSON.stringify(b.visit?.mishaps);

import type { SideName } from '@difftool/diff';
import type { ErrorCode } from './summary.ts';

/** One side of one pair could not be captured or read. The route is an `error`; the others still run. */
export class ShotError extends Error {
  override name = 'ShotError';
  readonly side: SideName;
  readonly code: ErrorCode;
  /** Another try may well succeed. */
  readonly mayPass: boolean;

  /** `message` gives the cause and, where there is one, the remedy. The side and its address are added later. */
  constructor(side: SideName, code: ErrorCode, message: string, options?: ErrorOptions & { mayPass?: boolean }) {
    super(message, options);
    this.side = side;
    this.code = code;
    this.mayPass = options?.mayPass ?? false;
  }
}

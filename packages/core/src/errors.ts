import type { ErrorCode, SideName } from './summary.ts';

/** Something that the user can mend. It is printed without a stack, and ends the run with exit code 2. */
export class UserError extends Error {
  override name = 'UserError';

  constructor(problem: string, remedy: string, options?: ErrorOptions) {
    super(`${problem}\n${remedy}`, options);
  }
}

/** One side of one pair could not be captured or read. The route is an `error`; the others still run. */
export class ShotError extends Error {
  override name = 'ShotError';
  readonly side: SideName;
  readonly code: ErrorCode;

  /** `message` gives the cause and, where there is one, the remedy. The side and its address are added later. */
  constructor(side: SideName, code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.side = side;
    this.code = code;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** The code of a system error, such as `ENOENT`. */
export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;

export function unlessItThrows<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

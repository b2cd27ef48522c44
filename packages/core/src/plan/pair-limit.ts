import { UserError } from '../util/errors.ts';

const MAX_PAIRS = 200_000;

/** Called before pairs are made as well, so that a plan that is far too large never fills the memory. */
export function checkPairCount(count: number): void {
  if (count <= MAX_PAIRS) return;
  throw new UserError(
    `This run asks for more than the limit of ${MAX_PAIRS} shots, counting each route in each variant.`,
    'Ask for fewer routes or variants.',
  );
}

// Script errors and failed requests for data. Most sites have a few, so one counts only with the harm that it did.
import type { Snapshot } from '@difftool/injected';
import type { SideResults } from '../model/side-result.ts';
import { firstFew } from '../util/text.ts';

const SHARE_OF_A_CRASH = 1 / 3;

export const listPageErrors = (errors: string[]): string => firstFew(errors, '; ');

/** An error's class, or why a request failed. */
const kindOf = (error: string): string => /\w*Error(?=: )|\([^(]*\)$/.exec(error)?.[0] ?? '';

/** Each build has its own ids and minified names, so an error is new only where head has more of its kind. */
export function errorsOnHeadAlone({ base, head }: SideResults): string[] {
  if (!base.visit) return [];
  const [onBase, onHead] = [base.visit.mishaps ?? [], head.visit?.mishaps ?? []];
  const count = (errors: string[], like: string): number =>
    errors.filter((each) => kindOf(each) === kindOf(like)).length;
  return onHead.filter((error) => !onBase.includes(error) && count(onHead, error) > count(onBase, error));
}

/** Why head is broken, when an error of its own came with the loss of much of its text. Few pixels are text. */
export async function crashOnHead(results: SideResults): Promise<string | null> {
  const errors = errorsOnHeadAlone(results);
  const shots = [results.base.shot!, results.head.shot!] as const;
  if (errors.length === 0 || Buffer.compare(shots[0].png, shots[1].png) === 0) return null;
  const [base, head] = await Promise.all(shots.map((shot) => shot.snapshot()));
  const lost = base && head ? 1 - textLength(head) / textLength(base) : 0;
  return lost >= SHARE_OF_A_CRASH
    ? `${Math.round(lost * 100)}% of its text is gone, after a failure on head alone: ${listPageErrors(errors)}`
    : null;
}

const textLength = ({ nodes }: Snapshot): number => nodes.reduce((sum, { text }) => sum + (text?.length ?? 0), 0);

// Script errors and failed requests for data. Most sites have a few, so one counts only with the harm that it did.
import type { Snapshot } from '../explain/snapshot.ts';
import { firstFew } from '../report/wording.ts';
import type { Looks } from './look.ts';

const SHARE_OF_A_CRASH = 1 / 3;

export const listMishaps = (mishaps: string[]): string => firstFew(mishaps, '; ');

/** An error's class, or why a request failed. */
const kindOf = (mishap: string): string => /\w*Error(?=: )|\([^(]*\)$/.exec(mishap)?.[0] ?? '';

/** Each build has its own ids and minified names, so a mishap is new only where head has more of its kind. */
export function mishapsOnHeadAlone({ base, head }: Looks): string[] {
  if (!base.visit) return [];
  const [onBase, onHead] = [base.visit.mishaps ?? [], head.visit?.mishaps ?? []];
  const count = (mishaps: string[], like: string): number =>
    mishaps.filter((each) => kindOf(each) === kindOf(like)).length;
  return onHead.filter((mishap) => !onBase.includes(mishap) && count(onHead, mishap) > count(onBase, mishap));
}

/** Why head is broken, when a mishap of its own came with the loss of much of its text. Few pixels are text. */
export async function crashOnHead(looks: Looks): Promise<string | null> {
  const mishaps = mishapsOnHeadAlone(looks);
  const shots = [looks.base.shot!, looks.head.shot!] as const;
  if (mishaps.length === 0 || Buffer.compare(shots[0].png, shots[1].png) === 0) return null;
  const [base, head] = await Promise.all(shots.map((shot) => shot.snapshot()));
  const lost = base && head ? 1 - textLength(head) / textLength(base) : 0;
  return lost >= SHARE_OF_A_CRASH
    ? `${Math.round(lost * 100)}% of its text is gone, after a failure on head alone: ${listMishaps(mishaps)}`
    : null;
}

const textLength = ({ nodes }: Snapshot): number => nodes.reduce((sum, { text }) => sum + (text?.length ?? 0), 0);

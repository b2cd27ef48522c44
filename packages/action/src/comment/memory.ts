// What one run leaves for the next, hidden in the comment right after the marker. No page text can stand there.
import * as z from 'zod';
import { DIGEST_LENGTH } from './digests.ts';

export interface Approval {
  by: string;
  /** When the label was added. Empty where GitHub did not say. */
  at: string;
  digests: string[];
}

export interface Memory {
  /** The digests of the changes that the comment shows. */
  shown: string[];
  /** The pull request was seen without the label when these were shown, so a label on it now came later. */
  lackedLabel: boolean;
  approval: Approval | null;
}

const digests = z.string().transform((joined) => joined.match(new RegExp(`.{${DIGEST_LENGTH}}`, 'g')) ?? []);

const stored = z.object({
  shown: digests,
  lackedLabel: z.boolean(),
  approval: z.object({ by: z.string(), at: z.string(), digests }).nullable(),
});

export function writeMemory({ shown, lackedLabel, approval }: Memory): string {
  const json = JSON.stringify({
    shown: shown.join(''),
    lackedLabel,
    approval: approval && { ...approval, digests: approval.digests.join('') },
  });
  return `<!-- difftool ${json.replaceAll('--', '-\\u002d')} -->`;
}

export const NO_MEMORY: Memory = { shown: [], lackedLabel: false, approval: null };

/** `text` is what follows the marker. A comment from microlinkhq/difftool, or one spoilt by hand, holds nothing. */
export function readMemory(text: string): Memory {
  try {
    return stored.parse(JSON.parse(/^\s*<!-- difftool (.*?) -->/.exec(text)?.[1] ?? ''));
  } catch {
    return NO_MEMORY;
  }
}

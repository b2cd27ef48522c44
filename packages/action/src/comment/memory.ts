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
  /** The commit of the result that it shows. */
  sha?: string;
  /** Whether that result failed its job. */
  isFailing?: boolean;
  /** The pull request was seen without the label when these were shown, so a label on it now came later. */
  lackedLabel: boolean;
  approval: Approval | null;
}

const digests = z.string().transform((joined) => joined.match(new RegExp(`.{${DIGEST_LENGTH}}`, 'g')) ?? []);

const stored = z.object({
  shown: digests,
  sha: z.string().optional(),
  isFailing: z.boolean().optional(),
  lackedLabel: z.boolean(),
  approval: z.object({ by: z.string(), at: z.string(), digests: digests.optional() }).nullable(),
});

/** An approval of just what is shown repeats no digests, so it can be added to a comment that is full. */
export function writeMemory({ shown, sha, isFailing, lackedLabel, approval }: Memory): string {
  const approved = approval?.digests.join('');
  const json = JSON.stringify({
    shown: shown.join(''),
    sha,
    isFailing,
    lackedLabel,
    approval: approval && { ...approval, digests: approved === shown.join('') ? undefined : approved },
  });
  return `<!-- difftool ${json.replaceAll('--', '-\\u002d')} -->`;
}

export const NO_MEMORY: Memory = { shown: [], lackedLabel: false, approval: null };

const RECORD = /^\s*<!-- difftool (.*?) -->/;

export const withoutMemory = (text: string): string => text.replace(RECORD, '').trimStart();

/** `text` is what follows the marker. A comment from microlinkhq/difftool, or one spoilt by hand, holds nothing. */
export function readMemory(text: string): Memory {
  try {
    const { approval, ...memory } = stored.parse(JSON.parse(RECORD.exec(text)?.[1] ?? ''));
    return { ...memory, approval: approval && { ...approval, digests: approval.digests ?? memory.shown } };
  } catch {
    return NO_MEMORY;
  }
}

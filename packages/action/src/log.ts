// All that the Action prints passes through here, since the runner obeys commands that it finds in the log.
import { error, info as print, notice, setSecret, warning } from '@actions/core';
import { printable, redactor } from '@difftool/core/internal';

// The runner replaces a masked value wherever it appears, also inside the links of the job summary.
export const SHORTEST_MASK = 8;

const secrets: string[] = [];

/** Hides values from the log, but for those that are short or part of `publicText`. */
export function mask(values: readonly (string | undefined)[], publicText = ''): void {
  for (const value of values) {
    if (!value || value.length < SHORTEST_MASK || publicText.includes(value) || secrets.includes(value)) continue;
    secrets.push(value);
    setSecret(value);
  }
}

export const redact = (text: string): string => redactor(secrets)(text);

const inert = (text: string): string => redact(text).trimEnd().split('\n').map(printable).join('\n');

export const info = (text: string): void => print(inert(text));

const ANNOTATIONS = { error, warning, notice };

export const annotate = (level: keyof typeof ANNOTATIONS, text: string): void =>
  ANNOTATIONS[level](inert(text), { title: 'difftool' });

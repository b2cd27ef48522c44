import type { Finding } from '../../src/model/record.ts';

export const box = { x: 0, y: 0, width: 50, height: 20 };

export const change = (fingerprint: string, findings: Finding[] = []) => ({
  kind: 'changed' as const,
  base: box,
  head: box,
  pixels: 9,
  fingerprint,
  findings,
});

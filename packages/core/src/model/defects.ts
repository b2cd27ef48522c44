/** The gravest first, which is the order that outputs list them in. */
export const DEFECT_KINDS = [
  'lost-control',
  'bad-text',
  'missing-asset',
  'contrast',
  'overlap',
  'clipped',
  'overflow',
] as const;

export type DefectKind = (typeof DEFECT_KINDS)[number];

/** What a new defect makes of its route. */
export type DefectSeverity = 'fail' | 'warning' | 'off';

/** The widths that `--sweep` covers, in CSS pixels. */
export const SWEEP_WIDTHS = { from: 320, to: 1440 };

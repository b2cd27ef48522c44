export interface Limits {
  /** At or below it a route passes. */
  threshold: number;
  /** At or below it a route warns. */
  warningThreshold: number;
}

/** A limit that was set beats the other's fallback: `--warning-threshold 0` alone fails on one pixel. */
export function reconcileLimits(set: Partial<Limits>, fallback: Limits): Limits {
  if (set.threshold === undefined && set.warningThreshold === undefined) {
    return { threshold: fallback.threshold, warningThreshold: fallback.warningThreshold };
  }
  return {
    threshold: set.threshold ?? Math.min(fallback.threshold, set.warningThreshold ?? 1),
    warningThreshold: set.warningThreshold ?? Math.max(fallback.warningThreshold, set.threshold ?? 0),
  };
}

export const notesOnLimits = ({ threshold, warningThreshold }: Limits): string[] =>
  threshold > warningThreshold
    ? [
        `The threshold (${threshold}) is above the warning threshold (${warningThreshold}), so a route passes up to it. Lower --threshold too.`,
      ]
    : [];

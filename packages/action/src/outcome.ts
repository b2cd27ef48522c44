import { setOutput } from '@actions/core';
import type { Summary, Verdict } from '@difftool/core/internal';

export interface Outcome {
  verdict: Verdict | 'skipped';
  exitCode: Summary['exitCode'];
  summaryJson?: string;
  reportUrl?: string;
  acceptedBy?: string | null;
}

export const SKIPPED: Outcome = { verdict: 'skipped', exitCode: 0 };
export const BROKEN: Outcome = { verdict: 'fail', exitCode: 2 };

export const OUTPUTS = {
  verdict: 'pass, warning or fail; skipped when there was nothing to compare. Accepted changes are a pass.',
  passed: 'true unless the verdict is fail.',
  'summary-json': 'The path of summary.json. Empty when there is none.',
  'exit-code': '0, 1 for a failing verdict, or 2 for a run that broke.',
  'report-url': 'The report in the bucket, or else the artifact that holds it. Empty when nothing was uploaded.',
  'accepted-by': 'Who accepted the changes with the label. Empty when nobody has.',
};

export function setOutcome({ verdict, exitCode, summaryJson, reportUrl, acceptedBy }: Outcome): void {
  const values: Record<keyof typeof OUTPUTS, unknown> = {
    verdict,
    passed: exitCode === 0,
    'summary-json': summaryJson,
    'exit-code': exitCode,
    'report-url': reportUrl,
    'accepted-by': acceptedBy,
  };
  for (const [name, value] of Object.entries(values)) setOutput(name, value);
  process.exitCode = exitCode;
}

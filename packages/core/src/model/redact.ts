import type { Snapshot } from '@difftool/injected';
import { redactor } from '../util/redactor.ts';
import { withSecretsHidden } from '../util/secret-names.ts';
import { type Finding, mapFindings, type RouteRecord } from './record.ts';

/** A cause quotes only an excerpt of a text, so secrets go before that: half of one would no longer be recognised. */
export function redactSnapshot(snapshot: Snapshot, secrets: readonly string[]): Snapshot {
  if (secrets.length === 0) return snapshot;
  const redact = redactor(secrets);
  return JSON.parse(JSON.stringify(snapshot), (key, value: unknown) =>
    typeof value === 'string' && key !== 'tag' ? redact(value) : value,
  ) as Snapshot;
}

/** Pages and browsers echo what they were sent, so every text that came from one is cleared of secrets. */
export function redactRecord(record: RouteRecord, redact: (text: string) => string): RouteRecord {
  const orNull = (text: string | null): string | null => text && redact(text);
  const shownUrl = (url: string | null): string | null => url && redact(withSecretsHidden(url));
  const redactFinding = (finding: Finding): Finding => ({
    ...finding,
    selector: orNull(finding.selector),
    from: orNull(finding.from),
    to: orNull(finding.to),
    description: redact(finding.description),
    rule: finding.rule && { selector: redact(finding.rule.selector), source: redact(finding.rule.source) },
  });
  const { changes, defects } = mapFindings(record, redactFinding);
  return {
    ...record,
    baseFinalUrl: shownUrl(record.baseFinalUrl),
    headFinalUrl: shownUrl(record.headFinalUrl),
    defects: defects.map((defect) => ({
      ...defect,
      selector: redact(defect.selector),
      description: redact(defect.description),
    })),
    changes,
    ignored: record.ignored.map((area) => ({ ...area, selector: redact(area.selector) })),
    notes: record.notes.map(redact),
    error: record.error && { ...record.error, message: redact(record.error.message) },
  };
}

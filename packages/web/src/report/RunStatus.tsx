import type { ReportData } from '@difftool/core/portable';
import type { VNode } from 'preact';
import { Badge, Notice, type Tone } from '../ui/controls.tsx';
import { capitalised } from '../ui/format.ts';
import { Icon } from '../ui/Icon.tsx';

const RUN_VERDICTS = { pass: 'Passed', warning: 'Passed with warnings', fail: 'Failed' };

export const runVerdict = ({ exitCode, verdict }: ReportData): string =>
  exitCode === 2 ? 'Broken run' : RUN_VERDICTS[verdict];

function Lines({ tone, title, lines }: { tone: Tone; title?: string; lines: string[] }): VNode | null {
  if (lines.length === 0) return null;
  return (
    <Notice tone={tone} title={title}>
      <ul class="lines" tabIndex={lines.length > 6 ? 0 : undefined}>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Notice>
  );
}

/** The verdict, and everything that bears on the run as a whole. */
export function RunStatus({ data }: { data: ReportData }): VNode {
  const { words, counts } = data;
  return (
    <section class="stack run-status" aria-label="Verdict">
      <Lines tone="fail" title="REGRESSION: worse than in the previous run" lines={words.regressions} />
      <div class={`verdict ${data.verdict}`}>
        <span class="emblem">
          <Icon name={data.verdict} size={26} />
        </span>
        <div class="grow">
          <h1>{runVerdict(data)}</h1>
          <p class="muted">{capitalised(words.counts)}</p>
        </div>
        <div class="tally" aria-hidden="true">
          {(['fail', 'warning', 'pass'] as const).map(
            (verdict) =>
              counts[verdict] > 0 && <i key={verdict} class={verdict} style={{ flexGrow: counts[verdict] }} />,
          )}
        </div>
      </div>
      <Lines tone="warning" title="The two sides were captured in different environments" lines={words.drift} />
      <Lines tone="fail" title="This run cannot be trusted" lines={data.problems} />
      <Lines tone="info" lines={data.notes} />
      {data.gates.length > 0 && (
        <ul class="card rows" aria-label="Gates">
          {data.gates.map((gate, index) => (
            <li key={index} class="row gate">
              <Badge tone={gate.ok ? 'pass' : 'fail'}>{gate.ok ? 'ok' : 'FAIL'}</Badge>
              <code>{gate.name}</code>
              <span class="muted">{gate.message}</span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

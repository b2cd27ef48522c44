import { canBeApproved, type ReportData, type ReportRoute } from '@difftool/core/portable';
import type { VNode } from 'preact';
import { CopyButton } from '../ui/controls.tsx';
import { approveCommand, runFolder } from './approve.ts';

/** The command that accepts one route, or the whole run, into the baseline. */
export function ApproveCommand({ data, route }: { data: ReportData; route?: ReportRoute }): VNode | null {
  if (!data.baseline || !(route ? [route] : data.routes).some(canBeApproved)) return null;
  const folder = runFolder(location);
  const command = approveCommand(folder, route?.route);
  return (
    <section class="stack" aria-label="Approve">
      <h2 class="caption">{route ? 'Approve this route' : 'Approve every change'}</h2>
      <div class="command">
        <code class="grow">
          {command.split(/(?<= )/).map((word, index) => (
            <span key={index}>{word}</span>
          ))}
        </code>
        <CopyButton text={command} label="Copy the command" />
      </div>
      <p class="muted hint">
        Copies head into <code>{data.baseline}</code>.
        {!folder && (
          <>
            {' '}
            Download the run's output as <code>./diff-output</code> first.
          </>
        )}
      </p>
    </section>
  );
}

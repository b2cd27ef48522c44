import type { ReportRoute } from '@difftool/core/portable';
import type { VNode } from 'preact';
import { CopyButton } from '../../ui/controls.tsx';
import { count } from '../../ui/format.ts';
import type { Report } from '../use-report.ts';
import { approveCommand, runFolder } from './approve-command.ts';
import { itemsOf, outcomeOf } from './decisions.ts';

/**
 * For a page that cannot write the baseline itself: the one command that approves the accepted shots. Before any
 * decision it approves the open route, or on the overview the whole run.
 */
export function ApproveCommand({ report, route }: { report: Report; route?: ReportRoute }): VNode | null {
  const { data, review } = report;
  if (!data.baseline || data.served) return null;
  const hasBegun = itemsOf(data.routes).some(({ key }) => review.marks[key]);
  const shots = hasBegun
    ? data.routes.filter((shot) => outcomeOf(shot, review.marks) === 'accepted')
    : (route ? report.variantsOf(route) : data.routes).filter(({ items }) => items.length > 0);
  if (shots.length === 0) return null;

  const folder = runFolder(location);
  const command = approveCommand(
    data.launcher,
    folder,
    hasBegun || route ? shots.map(({ approvalId }) => approvalId) : [],
  );
  const title = hasBegun
    ? `Approve the ${count(shots.length, 'accepted shot')}`
    : `Approve ${route ? 'this route' : 'every change'}`;
  return (
    <div class="stack approve">
      <h2 class="caption">{title}</h2>
      <div class="command">
        <code class="grow truncate" title={command}>
          {command}
        </code>
        <CopyButton text={command} label="Copy the command" />
      </div>
      {!route && (
        <p class="muted hint">
          Run it in your project, to copy head into <code>{data.baseline}</code>.
          {!folder && (
            <>
              {' '}
              Download the run's output as <code>./diff-output</code> first.
            </>
          )}
        </p>
      )}
    </div>
  );
}

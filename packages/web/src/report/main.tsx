import '../ui/theme.css';
import '../compare/compare.css';
import './report.css';
import './review/review.css';
import type { ReportData } from '@difftool/core/portable';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { COMPARISON_SHORTCUTS } from '../compare/settings.ts';
import { Badge, IconButton, Notice } from '../ui/controls.tsx';
import { useKeys } from '../ui/events.ts';
import { Icon } from '../ui/Icon.tsx';
import { mount, pageData } from '../ui/mount.ts';
import { type Shortcut, TopBar } from '../ui/TopBar.tsx';
import { Overview } from './Overview.tsx';
import { RoutePage } from './RoutePage.tsx';
import { runVerdict } from './RunStatus.tsx';
import { useReport } from './use-report.ts';

const SHORTCUTS: Shortcut[] = [
  ['Accept and reject', 'y', 'x'],
  ['Choose what that covers', 's'],
  ['Undo', 'u'],
  ['Next change that is left', 'r'],
  ['Next and previous route', 'j', 'k'],
  ['Next variant', 'v'],
  ...COMPARISON_SHORTCUTS,
  ['Search', '/'],
  ['Back to the overview', 'Esc'],
];

function App({ data }: { data: ReportData }): VNode {
  const report = useReport(data);
  const { route, review } = report;
  useKeys({ u: review.undo, r: () => report.goToOpen(review.marks) }, { repeats: false });
  useKeys({ j: () => report.stepRoute(1), k: () => report.stepRoute(-1) });
  useEffect(() => {
    document.title = `${route?.route ?? runVerdict(data)} · difftool report`;
  }, [data, route]);

  return (
    <>
      <TopBar shortcuts={SHORTCUTS}>
        {route && <Badge tone={data.verdict}>Run: {runVerdict(data).toLowerCase()}</Badge>}
        <span class="row sides wide-only">
          <code class="truncate" title={`Base: ${data.base}`}>
            {data.base}
          </code>
          <Icon name="arrow" size={14} />
          <code class="truncate" title={`Head: ${data.head}`}>
            {data.head}
          </code>
        </span>
      </TopBar>
      {route ? <RoutePage report={report} route={route} /> : <Overview report={report} />}
      {review.failure && (
        <div class="failure">
          <Notice tone="fail" title="That was not saved">
            <span class="row">
              <span class="grow">{review.failure}</span>
              <IconButton icon="close" label="Close" onClick={review.dismissFailure} />
            </span>
          </Notice>
        </div>
      )}
    </>
  );
}

mount(<App data={pageData() as ReportData} />);

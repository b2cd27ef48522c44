import type { Decision } from '@difftool/core/portable';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Notice } from '../ui/controls.tsx';
import { useKeys } from '../ui/events.ts';
import { Causes } from './Causes.tsx';
import { Defects } from './Defects.tsx';
import { Filters } from './Filters.tsx';
import { ReviewPanel } from './review/ReviewPanel.tsx';
import { causeScope } from './review/scopes.ts';
import { RouteList } from './RouteList.tsx';
import { RunStatus } from './RunStatus.tsx';
import { overviewScroll, type Report } from './use-report.ts';

const PROVIDERS = { browser: 'Captured with the local browser.', microlink: 'Captured with Microlink.' };

export function Overview({ report }: { report: Report }): VNode {
  const { data, params } = report;
  const page = useRef<HTMLElement>(null);
  useKeys({ n: report.stepping.next });
  function decidePicked(decision: Decision): void {
    const { items, subject } = causeScope(report, report.causeIds);
    if (items.length > 0) report.review.decide(items, decision, subject);
  }
  useKeys({ y: () => decidePicked('accepted'), x: () => decidePicked('rejected') }, { repeats: false });
  // The page scrolls inside this element, so the arrow keys work only while it has the focus.
  useLayoutEffect(() => page.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => page.current?.scrollTo(0, overviewScroll.top), []);
  return (
    <main
      class="overview"
      ref={page}
      tabIndex={-1}
      onScroll={(event) => (overviewScroll.top = event.currentTarget.scrollTop)}
    >
      {params.has('route') && <Notice tone="warning">This run has no route called {params.get('route')}.</Notice>}
      <RunStatus data={data} />
      <Defects report={report} />
      <ReviewPanel report={report} />
      {data.causes.length > 0 && <Causes report={report} />}
      <section class="stack" aria-label="Routes">
        <div class="section-head">
          <h2>Routes</h2>
          <Filters report={report} />
        </div>
        <RouteList report={report} />
      </section>
      <p class="muted method">
        {data.provider && PROVIDERS[data.provider]} By default a route passes up to {data.words.threshold} changed, and
        fails above {data.words.warningThreshold}. Pixel threshold {data.pixelThreshold}.{' '}
        {data.aligned ? 'Content that only moved is lined up before counting.' : 'Compared position for position.'}
      </p>
    </main>
  );
}

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Notice } from '../ui/controls.tsx';
import { useKeys } from '../ui/events.ts';
import { useRemembered } from '../ui/remembered.ts';
import { ApproveCommand } from './ApproveCommand.tsx';
import { Causes } from './Causes.tsx';
import { Filters } from './Filters.tsx';
import { RouteList } from './RouteList.tsx';
import { RunStatus } from './RunStatus.tsx';
import type { Report } from './use-report.ts';

const PROVIDERS = { browser: 'Captured with the local browser.', microlink: 'Captured with Microlink.' };

export function Overview({ report }: { report: Report }): VNode {
  const { data, params } = report;
  const page = useRef<HTMLElement>(null);
  useKeys({ n: report.stepping.next });
  // The page scrolls inside this element, so the arrow keys work only while it has the focus.
  useLayoutEffect(() => page.current?.focus({ preventScroll: true }), []);
  const [scroll] = useRemembered('overview', { top: 0 });
  useLayoutEffect(() => page.current?.scrollTo(0, scroll.top), []);
  return (
    <main class="overview" ref={page} tabIndex={-1} onScroll={(event) => (scroll.top = event.currentTarget.scrollTop)}>
      {params.has('route') && <Notice tone="warning">This run has no route called {params.get('route')}.</Notice>}
      <RunStatus data={data} />
      <ApproveCommand data={data} />
      {data.causes.length > 0 && <Causes report={report} />}
      <section class="stack" aria-label="Routes">
        <div class="section-head">
          <h2 class="grow">Routes</h2>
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

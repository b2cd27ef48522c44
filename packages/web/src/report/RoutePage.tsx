import type { ReportRoute } from '@difftool/core/portable';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Comparison } from '../compare/Comparison.tsx';
import { readSettings, settingsParams } from '../compare/settings.ts';
import { Badge, CopyButton, Empty, IconButton, Notice } from '../ui/controls.tsx';
import { useKeys } from '../ui/events.ts';
import { capitalised } from '../ui/format.ts';
import { Icon } from '../ui/Icon.tsx';
import { ChangeFacts } from './ChangeList.tsx';
import { DefectFacts, DefectSentence } from './Defects.tsx';
import { Details } from './Details.tsx';
import { Filters } from './Filters.tsx';
import { ReviewBar } from './review/ReviewBar.tsx';
import { RouteList, VariantMark } from './RouteList.tsx';
import { variantName } from './routes.ts';
import { usePair } from './use-pair.ts';
import type { Report } from './use-report.ts';

export type RouteProps = { report: Report; route: ReportRoute };

const VERDICTS = { pass: 'Passed', warning: 'Warning', fail: 'Failed' };
const ERROR_TITLES = { base: 'Base has a problem', head: 'Head has a problem' };

export function RoutePage({ report, route }: RouteProps): VNode {
  useKeys({
    Escape: () =>
      (report.change ?? report.defect) === null
        ? (location.hash = report.linkTo(null))
        : report.goTo({ route, change: null }),
  });
  return (
    <div class="route-page">
      <nav class="sidebar" aria-label="Routes">
        <Filters report={report} />
        <RouteList report={report} />
      </nav>
      <main class="route-main">
        <RouteHeader report={report} route={route} />
        <div class="route-body">
          <Pictures key={route.id} report={report} route={route} />
          <Details report={report} route={route} />
        </div>
        <ReviewBar report={report} route={route} />
      </main>
    </div>
  );
}

function RouteHeader({ report, route }: RouteProps): VNode {
  const variants = report.variantsOf(route);
  const tabs = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => tabs.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
    [route],
  );
  useKeys({
    v: () => (location.hash = report.linkTo(variants[(variants.indexOf(route) + 1) % variants.length] ?? route)),
  });
  const hasShare = route.status === 'changed' || route.status === 'size-changed';
  return (
    <div class="route-header">
      <div class="row route-title">
        <a
          class="button"
          href={report.linkTo(null)}
          aria-label="Back to the overview (Esc)"
          title="Back to the overview (Esc)"
        >
          <Icon name="left" />
        </a>
        <h1 class="truncate" title={route.route}>
          {route.route}
        </h1>
        <Badge tone={route.verdict}>
          <span class={hasShare ? 'wide-only' : ''}>{VERDICTS[route.verdict]}</span>
          {hasShare && <span>{route.share}</span>}
        </Badge>
        {report.review.written.includes(route.approvalId) && <span class="badge info wide-only">In the baseline</span>}
        <span class="grow" />
        <span class="wide-only">
          <CopyButton
            icon="link"
            label="Copy a link to this view"
            text={new URL(`#${report.params.toString()}`, location.href).href}
          />
        </span>
        <IconButton icon="up" label="Previous route (k)" onClick={() => report.stepRoute(-1)} />
        <IconButton icon="down" label="Next route (j)" onClick={() => report.stepRoute(1)} />
      </div>
      {variants.length > 1 && (
        <nav class="segments" aria-label="Variants" ref={tabs}>
          {variants.map((variant) => (
            <a
              key={variant.id}
              href={report.linkTo(variant)}
              aria-current={variant === route}
              title={`${variant.verdict}: ${variant.description}`}
            >
              <VariantMark report={report} route={variant} />
              {variantName(variant, variants)}
            </a>
          ))}
        </nav>
      )}
    </div>
  );
}

function Pictures({ report, route }: RouteProps): VNode {
  const { pair, broken } = usePair(route);
  const area = useRef<HTMLDivElement>(null);
  const selected = route.changes[report.change ?? -1];
  const defect = route.defects[report.defect ?? -1];
  const firstDefect = route.changes.length;
  // The arrow keys then scroll the pictures; but someone who is tabbing through a list keeps their place.
  useLayoutEffect(() => {
    if (document.activeElement === document.body)
      area.current?.querySelector<HTMLElement>('.scroller')?.focus({ preventScroll: true, focusVisible: false });
  }, []);
  return (
    <div class="pictures" ref={area}>
      <div class="stack route-notices">
        {route.error && (
          <Notice tone="fail" title={ERROR_TITLES[route.error.side]}>
            {route.error.message}
          </Notice>
        )}
        {broken.length > 0 && (
          <Notice tone="warning" title={`Cannot load the image of ${broken.join(', ')}`}>
            {whyBroken(route)}
          </Notice>
        )}
      </div>
      {(route.error ? pair[route.error.side] : (pair.base ?? pair.head)) ? (
        <Comparison
          pair={pair}
          settings={readSettings(report.params)}
          onSettings={(settings) => report.set(settingsParams(settings))}
          selected={report.defect === null ? report.change : firstDefect + report.defect}
          onSelect={(index) =>
            index !== null && index >= firstDefect
              ? report.selectDefect(index - firstDefect)
              : report.goTo({ route, change: index })
          }
          brokenSide={route.error?.side}
        >
          {defect && <DefectFacts report={report} route={route} defect={defect} />}
          {selected && <ChangeFacts report={report} changes={[selected]} />}
          {route.defects
            .filter(({ causes }) => selected?.causes.includes(causes[0] ?? ''))
            .slice(0, 1)
            .map((caused) => (
              <DefectSentence key={caused.description} defect={caused} />
            ))}
        </Comparison>
      ) : (
        <NoPictures route={route} />
      )}
    </div>
  );
}

const TALLEST_IN_FIREFOX = 65_535;

function whyBroken({ images, baseSize, headSize }: ReportRoute): string {
  const height = Math.max(baseSize?.height ?? 0, headSize?.height ?? 0);
  if (height > TALLEST_IN_FIREFOX && navigator.userAgent.includes('Firefox'))
    return 'Firefox cannot show so tall an image. Open the report in Chrome or Edge.';
  return Object.values(images).some((address) => address?.startsWith('./'))
    ? 'The report needs the image folders that were written beside it. Unzip or copy the whole output folder.'
    : 'Signed links expire, and a newer run may have replaced these files. Run the check again for fresh ones.';
}

function NoPictures({ route }: { route: ReportRoute }): VNode {
  const wasLeftOut = !route.error && Object.values(route.images).every((address) => !address);
  return (
    <Empty icon="image">
      <p>{route.error ? `There is no picture of ${route.error.side}.` : `${capitalised(route.description)}.`}</p>
      {wasLeftOut && (
        <p>
          No images were kept for this route. <code>--images all</code> keeps them.
        </p>
      )}
      {route.images.review && (
        <a class="button outlined" href={route.images.review}>
          Open review.png
        </a>
      )}
    </Empty>
  );
}

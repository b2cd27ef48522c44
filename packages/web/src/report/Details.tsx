import type { ReportRoute } from '@difftool/core/portable';
import type { VNode } from 'preact';
import { IGNORED_BECAUSE } from '../compare/Marks.tsx';
import { SIDES } from '../compare/pair.ts';
import { Notice } from '../ui/controls.tsx';
import { capitalised, count } from '../ui/format.ts';
import { ChangeList } from './ChangeList.tsx';
import { DefectList } from './Defects.tsx';
import { ApproveCommand } from './review/ApproveCommand.tsx';
import { variantParts } from './routes.ts';
import type { Report } from './use-report.ts';

export function Details({ report, route }: { report: Report; route: ReportRoute }): VNode {
  const isSaidByTheChange = route.status === 'changed' && route.changes.length === 1;
  return (
    <section class="details" aria-label="Details" tabIndex={0}>
      <DefectList report={report} route={route} />
      <ApproveCommand report={report} route={route} />
      {route.notes.map((note) => (
        <Notice key={note} tone="info">
          {note}
        </Notice>
      ))}
      <div class="stack">
        <h2 class="caption">Changes</h2>
        {!route.error && !isSaidByTheChange && <p>{capitalised(route.description)}.</p>}
        {route.error && <p class="muted">The route could not be compared.</p>}
        <ChangeList report={report} route={route} />
      </div>
      {route.ignored.length > 0 && (
        <div class="stack">
          <h2 class="caption">Ignored</h2>
          {route.ignored.map(({ reason, selector }, index) => (
            <p key={index} class="row hint">
              <i class="swatch hatched" />
              <span>
                <code>{selector}</code> <span class="muted">{IGNORED_BECAUSE[reason]}</span>
              </span>
            </p>
          ))}
        </div>
      )}
      <Sources route={route} />
    </section>
  );
}

const Address = ({ url }: { url: string }): VNode =>
  /^https?:\/\//i.test(url) ? (
    <a href={url} target="_blank">
      {url}
    </a>
  ) : (
    <>{url}</>
  );

function Sources({ route }: { route: ReportRoute }): VNode {
  const variant = variantParts(route).filter(Boolean).join(' · ');
  const files = Object.entries(route.images).flatMap(([name, address]) =>
    address ? (
      <a key={name} href={address} target="_blank">
        {name}
      </a>
    ) : (
      []
    ),
  );
  return (
    <div class="stack">
      <h2 class="caption">Compared</h2>
      <dl class="facts">
        {SIDES.map((side) => {
          const [asked, final] = [route[`${side}Url`], route[`${side}FinalUrl`]];
          return (
            <div key={side}>
              <dt>{capitalised(side)}</dt>
              <dd>
                <Address url={asked} />
                {final && final !== asked && (
                  <>
                    , which led to <Address url={final} />
                  </>
                )}
              </dd>
            </div>
          );
        })}
        {variant && (
          <div>
            <dt>Variant</dt>
            <dd>{variant}</dd>
          </div>
        )}
        {route.diffPixels > 0 && route.changes.length > 0 && (
          <div>
            <dt>Changed</dt>
            <dd>{count(route.diffPixels, 'pixel')}</dd>
          </div>
        )}
        {files.length > 0 && (
          <div>
            <dt>Images</dt>
            <dd class="row wrap">{files}</dd>
          </div>
        )}
      </dl>
    </div>
  );
}

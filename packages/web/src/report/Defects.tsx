import type { Box, Size } from '@difftool/core';
import { type DefectGroup, groupDefects, type ReportRoute } from '@difftool/core/portable';
import { contains } from '@difftool/diff';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { placed, placedCrop } from '../compare/placement.ts';
import { isHuge } from '../compare/strips.ts';
import { Icon } from '../ui/Icon.tsx';
import { useRemembered } from '../ui/remembered.ts';
import { useInnerSize } from '../ui/use-size.ts';
import { causeIn } from './cause-groups.ts';
import { CauseText } from './Causes.tsx';
import { densityOf, variantName } from './routes.ts';
import type { Report } from './use-report.ts';

type Defect = ReportRoute['defects'][number];

const SHOWN_AT_FIRST = 4;
const MARGIN = 16;

/** What is broken on head, each thing once for the whole site. */
export function Defects({ report }: { report: Report }): VNode | null {
  const groups = useMemo(
    // In the summary's order, so that the shot is the one which the other reports show.
    () => groupDefects({ routes: report.data.routes.toSorted((a, b) => a.index - b.index) }),
    [report.data],
  );
  const [limit, setLimit] = useRemembered('defects shown', SHOWN_AT_FIRST);
  if (groups.length === 0) return null;
  return (
    <section class="stack" aria-label="Defects">
      <div class="section-head">
        <h2>What broke</h2>
      </div>
      <ul class="card rows">
        {groups.slice(0, limit).map((group, index) => (
          <DefectRow key={index} report={report} group={group} />
        ))}
        {groups.length > limit && (
          <li>
            <button class="more" onClick={() => setLimit(limit * 10)}>
              Show more ({groups.length - limit})
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}

function DefectRow({ report, group }: { report: Report; group: DefectGroup<ReportRoute> }): VNode {
  const { route, defect } = group.first;
  const siblings = report.variantsOf(route);
  const shown = [group.routes.length > 1 && route.route, siblings.length > 1 && variantName(route, siblings)].filter(
    Boolean,
  );
  return (
    <li>
      <a class="defect-row" href={report.linkTo(route, { defect: String(route.defects.indexOf(defect) + 1) })}>
        <DefectPicture route={route} defect={defect} />
        <span class="stack grow">
          <DefectFacts report={report} route={route} defect={{ ...defect, description: group.description }} />
          <span class="muted hint">
            On {group.where}
            {shown.length > 0 && `; shown: ${shown.join(' · ')}`}
          </span>
        </span>
      </a>
    </li>
  );
}

export const DefectSentence = ({ defect }: { defect: Defect }): VNode => (
  <span class="row defect-sentence">
    <Icon name="warning" size={14} />
    <b>{defect.description}</b>
  </span>
);

export function DefectFacts({ report, route, defect }: { report: Report; route: ReportRoute; defect: Defect }): VNode {
  const cause = report.causesById.get(defect.causes[0] ?? '');
  return (
    <span class="change-facts">
      <DefectSentence defect={defect} />
      {cause && <CauseText group={[causeIn(cause, route)]} />}
    </span>
  );
}

/** Head round a defect, at the size at which a visitor sees it. */
function DefectPicture({ route, defect }: { route: ReportRoute; defect: Defect }): VNode {
  const frame = useRef<HTMLSpanElement>(null);
  const room = useInnerSize(frame);
  const { headSize: size, images } = route;
  const { box } = defect;
  // A defect's box may be a whole form. The change within it says where to look.
  const change = route.changes.find(
    ({ head, causes }) => head && causes.includes(defect.causes[0] ?? '') && contains(box, head),
  );
  const crop = size && !isHuge(size) && room.width > 0 && windowOn(change?.head ?? box, size, room, densityOf(route));
  return (
    <span class="thumbnail defect-picture" ref={frame}>
      {crop && images.head && <img src={images.head} alt="" loading="lazy" style={placedCrop(size, crop)} />}
      {crop && <i class="defect" style={placed({ ...box, x: box.x - crop.x, y: box.y - crop.y }, crop)} />}
      {size && isHuge(size) && images.review && <img class="whole" src={images.review} alt="" loading="lazy" />}
    </span>
  );
}

/** It shrinks a little for a box that would not fit, and then shows that box's start. */
function windowOn(box: Box, page: Size, room: Size, density: number): Box {
  const scale = density * Math.min(1.4, Math.max(1, (box.width / density + 2 * MARGIN) / room.width));
  const [width, height] = [room.width * scale, room.height * scale];
  const start = (from: number, length: number, view: number, end: number): number =>
    Math.max(0, Math.min(from - Math.max(MARGIN, (view - length) / 2), end - view));
  return {
    x: start(box.x, box.width, width, page.width),
    y: start(box.y, box.height, height, page.height),
    width,
    height,
  };
}

/** The open route's defects. */
export function DefectList({ report, route }: { report: Report; route: ReportRoute }): VNode | null {
  if (route.defects.length === 0) return null;
  return (
    <div class="stack">
      <h2 class="caption">Defects</h2>
      <ol class="changes">
        {route.defects.map((defect, index) => (
          <li key={index}>
            <button aria-pressed={index === report.defect} onClick={() => report.selectDefect(index)}>
              <DefectFacts report={report} route={route} defect={defect} />
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

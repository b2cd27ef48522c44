import type { Cause } from '@difftool/core';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../ui/format.ts';
import type { Report } from './use-report.ts';

const SHOWN_AT_FIRST = 6;
const COLOUR = /(#[\da-f]{3,8}\b|\b(?:rgba?|hsla?|oklch|oklab)\([\d\s.,%/-]+\))/i;

/** Puts a sample before each colour that a style's description names. */
const withSamples = (description: string): (VNode | string)[] =>
  description.split(COLOUR).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} class="colour">
        <i style={{ backgroundColor: part }} />
        {part}
      </span>
    ),
  );

export const causeSubject = (cause: Cause): string => cause.selector ?? 'Same pixels';

export const CauseText = ({ cause }: { cause: Cause }): VNode => (
  <span class="cause-text">
    <code class="selector">{causeSubject(cause)}</code>
    <span>{cause.type === 'style' ? withSamples(cause.description) : cause.description}</span>
    {cause.rule && (
      <code class="muted" title={`In the rule ${cause.rule.selector}`}>
        {cause.rule.source}
      </code>
    )}
  </span>
);

export function Causes({ report }: { report: Report }): VNode {
  const { causes } = report.data;
  const [limit, setLimit] = useState(SHOWN_AT_FIRST);
  return (
    <section class="stack" aria-label="Causes">
      <div class="section-head">
        <h2 class="grow">What changed, and why</h2>
        <span class="muted wide-only">Pick a cause to see its routes</span>
      </div>
      <ul class="card rows">
        {causes.slice(0, limit).map((cause) => (
          <li key={cause.id}>
            <button
              class="cause"
              aria-pressed={cause === report.cause}
              onClick={() => report.set({ cause: cause === report.cause ? null : cause.id })}
            >
              <span class="caption wide-only">{cause.type}</span>
              <CauseText cause={cause} />
              <span class="muted truncate reach">
                on {cause.routes.length === 1 ? cause.routes[0] : count(cause.routes.length, 'route')}
              </span>
            </button>
          </li>
        ))}
        {causes.length > limit && (
          <li>
            <button class="more" onClick={() => setLimit(limit * 10)}>
              Show more ({causes.length - limit})
            </button>
          </li>
        )}
      </ul>
    </section>
  );
}

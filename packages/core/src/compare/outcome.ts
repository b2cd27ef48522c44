// Turns what became of a pair into its record. Pure.
import type { Options } from '../options/schema.ts';
import { type Pair, variantLabels } from '../plan/pair.ts';
import type { Size } from '../summary.ts';
import type { Looks } from './look.ts';
import type { Measurement } from './measure.ts';
import { listMishaps, mishapsOnHeadAlone } from './mishaps.ts';
import type { Standing } from './page-rules.ts';
import type { RouteRecord } from './record.ts';
import { doubtsAbout, doubtsAboutIgnored, notesOn } from './remarks.ts';
import { verdictForPixels, worstOf } from './verdict.ts';

export type Outcome =
  | ({ kind: 'compared' } & Measurement)
  | (Exclude<Standing, { kind: 'comparable' }> & { baseSize: Size | null; headSize: Size | null });

export function recordOf(pair: Pair, looks: Looks, outcome: Outcome, options: Options): RouteRecord {
  const { doubts, status, verdict, ...figures } =
    outcome.kind === 'compared' ? compared(pair, looks, outcome, options) : notCompared(pair, looks, outcome, options);
  const finalVerdict = worstOf([verdict, doubts.length > 0 ? 'warning' : 'pass']);
  const mishaps = outcome.kind === 'compared' ? mishapsOnHeadAlone(looks) : [];
  return {
    route: pair.route,
    ...(pair.part && { part: pair.part }),
    ...variantLabels(pair.variant),
    baseUrl: looks.base.url,
    headUrl: looks.head.url,
    baseFinalUrl: looks.base.visit?.finalUrl ?? null,
    headFinalUrl: looks.head.visit?.finalUrl ?? null,
    status,
    verdict: finalVerdict,
    passed: finalVerdict !== 'fail',
    ...figures,
    aspectRatioMatch: aspectRatiosMatch(figures.baseSize, figures.headSize),
    outDir: null,
    images: { base: null, head: null, diff: null, review: null },
    notes: [
      ...doubts,
      ...(mishaps.length > 0 ? [`Failed on head alone: ${listMishaps(mishaps)}`] : []),
      ...notesOn([looks.base, looks.head]),
    ],
    error: outcome.kind === 'error' ? outcome.error : null,
  };
}

type Figures = Pick<
  RouteRecord,
  | 'status'
  | 'verdict'
  | 'diffPixels'
  | 'totalPixels'
  | 'diffRatio'
  | 'baseSize'
  | 'headSize'
  | 'changes'
  | 'bands'
  | 'ignored'
> & {
  /** Each makes the route at least a `warning`. */
  doubts: string[];
};

function compared(pair: Pair, looks: Looks, { pixels, ignored, findings }: Measurement, options: Options): Figures {
  const { baseSize, headSize, diffPixels, totalPixels } = pixels;
  const diffRatio = diffPixels / totalPixels;
  const verdict = verdictForPixels(diffRatio, pixels.differsUnaligned, pair.limits);
  const isResized = baseSize.width !== headSize.width || baseSize.height !== headSize.height;
  return {
    status: isResized ? 'size-changed' : pixels.changes.length > 0 || diffPixels > 0 ? 'changed' : 'unchanged',
    verdict,
    diffPixels,
    totalPixels,
    diffRatio,
    baseSize,
    headSize,
    changes: pixels.changes.map((change, index) => ({ ...change, findings: findings[index] ?? [] })),
    bands: pixels.bands,
    ignored,
    doubts: [...doubtsAbout(looks, pair.settings, options), ...doubtsAboutIgnored(ignored, totalPixels, verdict)],
  };
}

function notCompared(
  pair: Pair,
  looks: Looks,
  { kind, baseSize, headSize }: Exclude<Outcome, { kind: 'compared' }>,
  options: Options,
): Figures {
  const largest = (field: keyof Size): number => Math.max(baseSize?.[field] ?? 0, headSize?.[field] ?? 0);
  const pixels = largest('width') * largest('height');
  const isPage = pair.variant !== null;
  return {
    status: kind,
    verdict: ({ added: 'pass', removed: isPage ? 'warning' : 'pass', error: 'fail' } as const)[kind],
    diffPixels: pixels,
    totalPixels: pixels,
    diffRatio: 1,
    baseSize,
    headSize,
    changes: [],
    bands: [],
    ignored: [],
    doubts:
      kind === 'added' ? doubtsAbout({ ...looks, base: { ...looks.base, visit: null } }, pair.settings, options) : [],
  };
}

const ASPECT_TOLERANCE = 0.05;

function aspectRatiosMatch(base: Size | null, head: Size | null): boolean {
  if (!base || !head) return false;
  const [a, b] = [base.width / base.height, head.width / head.height];
  return Math.abs(a - b) / Math.max(a, b) <= ASPECT_TOLERANCE;
}

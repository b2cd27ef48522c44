// Turns what became of a pair into its record. Pure.
import type { Credentials } from '../model/credentials.ts';
import type { Pair } from '../model/pair.ts';
import type { RecordedDefect, RouteRecord } from '../model/record.ts';
import type { SideResults } from '../model/side-result.ts';
import type { Size, Verdict } from '../model/summary.ts';
import { variantLabels } from '../model/variant.ts';
import { routeVerdict, type VerdictFacts } from '../model/verdict.ts';
import type { Measurement } from './measurement.ts';
import { warningsAboutFaintColour } from './faint-colour.ts';
import { errorsOnHeadAlone, listPageErrors } from './page-errors.ts';
import type { Comparability } from './page-rules.ts';
import { notesOn, warningsAbout, warningsAboutIgnored } from './warnings.ts';

export type Outcome =
  | ({ kind: 'compared' } & Measurement)
  | (Exclude<Comparability, { kind: 'comparable' }> & {
      baseSize: Size | null;
      headSize: Size | null;
      defects?: RecordedDefect[];
    });

/** What a baseline adds to a route's record. */
export type BaselineFacts = Pick<RouteRecord, 'sha256' | 'notes'> & Pick<VerdictFacts, 'newReference'>;

export type Figures = Pick<
  RouteRecord,
  | 'status'
  | 'diffPixels'
  | 'totalPixels'
  | 'diffRatio'
  | 'baseSize'
  | 'headSize'
  | 'defects'
  | 'changes'
  | 'bands'
  | 'ignored'
>;

export function recordOf(
  pair: Pair,
  results: SideResults,
  outcome: Outcome,
  baseline: BaselineFacts | null,
  credentials: Credentials,
): RouteRecord {
  const { status, ...figures } = figuresOf(outcome);
  const facts = { ...verdictFactsOf(pair, outcome), newReference: baseline?.newReference };
  const warnings = [
    ...(outcome.kind === 'compared' ? (outcome.warnings ?? []) : []),
    ...warningsOf(pair, results, outcome, credentials),
    ...(outcome.kind === 'compared' ? warningsAboutFaintColour(outcome.pixels, pair.limits) : []),
    ...warningsAboutIgnored(figures.ignored, figures.totalPixels, routeVerdict(facts)),
  ];
  const verdict = routeVerdict({ ...facts, hasWarnings: warnings.length > 0 });
  const errors = outcome.kind === 'compared' ? errorsOnHeadAlone(results) : [];
  return {
    route: pair.route,
    ...(pair.part && { part: pair.part }),
    ...(pair.stored.base?.entry && pair.stored.base.part !== pair.part && { basePart: pair.stored.base.part ?? null }),
    ...variantLabels(pair.variant),
    baseUrl: results.base.url,
    headUrl: results.head.url,
    baseFinalUrl: results.base.visit?.finalUrl ?? null,
    headFinalUrl: results.head.visit?.finalUrl ?? null,
    reused: [results.base, results.head].flatMap(({ side, shot }) => (shot?.history?.isReused ? side : [])),
    status,
    verdict,
    passed: verdict !== 'fail',
    ...figures,
    aspectRatioMatch: aspectRatiosMatch(figures.baseSize, figures.headSize),
    outDir: null,
    images: { base: null, head: null, diff: null, review: null },
    notes: [
      ...(baseline?.notes ?? []),
      ...warnings,
      ...(errors.length > 0 ? [`Failed on head alone: ${listPageErrors(errors)}`] : []),
      ...(outcome.kind === 'compared' ? outcome.notes : []),
      ...notesOn([results.base, results.head]),
    ],
    error: outcome.kind === 'error' ? outcome.error : null,
    ...(baseline?.sha256 && { sha256: baseline.sha256 }),
  };
}

function warningsOf({ settings }: Pair, results: SideResults, { kind }: Outcome, credentials: Credentials): string[] {
  if (kind === 'error' || kind === 'removed') return [];
  const base = kind === 'added' ? { ...results.base, visit: null } : results.base;
  return warningsAbout({ ...results, base }, settings, credentials);
}

export function figuresOf(outcome: Outcome): Figures {
  if (outcome.kind !== 'compared') {
    const { kind: status, baseSize, headSize } = outcome;
    const largest = (field: keyof Size): number => Math.max(baseSize?.[field] ?? 0, headSize?.[field] ?? 0);
    const pixels = largest('width') * largest('height');
    return {
      status,
      diffPixels: pixels,
      totalPixels: pixels,
      diffRatio: 1,
      baseSize,
      headSize,
      defects: outcome.defects ?? [],
      changes: [],
      bands: [],
      ignored: [],
    };
  }
  const { baseSize, headSize, diffPixels, totalPixels, changes, bands } = outcome.pixels;
  const isResized = baseSize.width !== headSize.width || baseSize.height !== headSize.height;
  const { defects } = outcome;
  return {
    status: isResized ? 'size-changed' : changes.length + defects.length + diffPixels > 0 ? 'changed' : 'unchanged',
    diffPixels,
    totalPixels,
    diffRatio: diffPixels / totalPixels,
    baseSize,
    headSize,
    defects,
    changes: changes.map((change, index) => ({ ...change, findings: outcome.findings[index] ?? [] })),
    bands,
    ignored: outcome.ignored,
  };
}

const ASPECT_TOLERANCE = 0.05;

function aspectRatiosMatch(base: Size | null, head: Size | null): boolean {
  if (!base || !head) return false;
  const [a, b] = [base.width / base.height, head.width / head.height];
  return Math.abs(a - b) / Math.max(a, b) <= ASPECT_TOLERANCE;
}

function verdictFactsOf(pair: Pair, outcome: Outcome): VerdictFacts {
  const figures = figuresOf(outcome);
  const { status } = figures;
  return {
    status,
    diffRatio: figures.diffRatio,
    limits: pair.limits,
    defects: figures.defects.length > 0 ? pair.limits.defects : undefined,
    differsUnaligned: outcome.kind === 'compared' && outcome.pixels.differsUnaligned,
    isIntermittent: outcome.kind === 'compared' && outcome.isIntermittent,
  };
}

/** The verdict that a comparison gives by itself. */
export const verdictByComparison = (pair: Pair, measurement: Measurement): Verdict =>
  routeVerdict(verdictFactsOf(pair, { kind: 'compared', ...measurement }));

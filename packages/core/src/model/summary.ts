// The format of summary.json.
import * as z from 'zod';
import { DEFECT_KINDS } from './defects.ts';
import { ENGINES } from './engines.ts';

const verdict = z.enum(['pass', 'warning', 'fail']);
const size = z.object({ width: z.number(), height: z.number() });
export const box = size.extend({ x: z.number(), y: z.number() }).describe("An area in the image's own pixels");

const change = z.object({
  kind: z.enum(['changed', 'faint', 'inserted', 'removed']),
  base: box.nullable(),
  head: box.nullable(),
  detail: box.optional().describe('In a large change: the part to show first, counted from its top left'),
  pixels: z.number(),
  causes: z.array(z.string()).describe('Ids in the top-level `causes`; empty when none was found'),
  fingerprint: z.string().describe('Equal for changes with the same pixels before and after, wherever they are'),
});

const defect = z.object({
  kind: z.enum(DEFECT_KINDS),
  selector: z.string(),
  description: z.string().describe('One sentence for people'),
  box: box.describe("Where it is on head, in the image's own pixels"),
  causes: z.array(z.string()).describe('Ids in the top-level `causes`, the likeliest first'),
  widths: z
    .object({ from: z.number(), to: z.number() })
    .optional()
    .describe('The widths at which `--sweep` found it, in CSS pixels'),
});

const band = z
  .object({
    baseY: z.number(),
    headY: z.number(),
    height: z.number(),
    x: z.number().optional(),
    width: z.number().optional(),
  })
  .describe('Rows that line up on the two sides; `x` and `width` narrow it to a column');

const ignoredArea = z.object({
  reason: z.enum(['unstable', 'mask', 'overlay']),
  selector: z.string(),
  base: box.nullable(),
  head: box.nullable(),
});

export const errorCode = z.enum([
  // The page was seen and is broken: exit code 1.
  'http-status',
  'blank-page',
  'login-wall',
  'same-page',
  'broken-asset',
  // A side could not be captured or read: exit code 2.
  'unreachable',
  'timeout',
  'step-failed',
  'capture-failed',
  'quota',
  'unreadable',
]);

const imagePath = z.string().nullable();

const route = z.object({
  route: z.string(),
  part: z.string().optional().describe('Tells apart entries with one route and variant, such as a host or a section'),
  basePart: z
    .string()
    .nullable()
    .optional()
    .describe('The `part` that its reference was saved under, where that is another'),
  viewport: z.string().nullable().describe('`WxH` or `WxH@scale`; null for plain images'),
  colorScheme: z.string().nullable(),
  locale: z.string().nullable(),
  engine: z.enum(ENGINES).nullable().default(null).describe('Null for plain images. Version 1.0 did not write it'),
  baseUrl: z.string(),
  headUrl: z.string(),
  baseFinalUrl: z.string().nullable(),
  headFinalUrl: z.string().nullable(),
  status: z.enum(['unchanged', 'changed', 'size-changed', 'added', 'removed', 'error']),
  verdict,
  passed: z.boolean(),
  diffPixels: z.number(),
  totalPixels: z.number(),
  diffRatio: z.number().describe('1 for a route that could not be compared'),
  baseSize: size.nullable(),
  headSize: size.nullable(),
  aspectRatioMatch: z.boolean(),
  outDir: z.string().nullable(),
  images: z
    .object({ base: imagePath, head: imagePath, diff: imagePath, review: imagePath })
    .describe('The files written for this route, relative to the output folder, with forward slashes'),
  sha256: z
    .object({ base: z.string().nullable(), head: z.string().nullable() })
    .optional()
    .describe('Of the two shots, where `difftool approve` needs them'),
  reused: z
    .array(z.enum(['base', 'head']))
    .default([])
    .describe('The sides whose page was not loaded, as its shot was known'),
  swept: z.literal(true).optional().describe('A shot that `--sweep` added, of the route in the entry before it'),
  defects: z.array(defect).default([]).describe('What is broken on head and was not on base'),
  changes: z.array(change),
  bands: z.array(band),
  ignored: z.array(ignoredArea),
  notes: z.array(z.string()),
  error: z.object({ side: z.enum(['base', 'head']), code: errorCode, message: z.string() }).nullable(),
});

const origin = z.object({
  file: z.string().describe('Relative to the repository, with forward slashes'),
  line: z.int().nullable().describe('On head; null for a file that has no lines, such as a picture'),
  component: z.string().nullable(),
});

const effect = z.object({
  type: z.enum(['style', 'text', 'image', 'added', 'removed']),
  selector: z.string().nullable().describe('Null for a cause that is known by its pixels alone'),
  property: z.string().nullable(),
  from: z.string().nullable(),
  to: z.string().nullable(),
  rule: z.object({ selector: z.string(), source: z.string() }).nullable(),
  description: z.string().describe('What happened to the element, in a few words for people'),
  classes: z
    .object({ added: z.array(z.string()), removed: z.array(z.string()) })
    .optional()
    .describe("How the element's classes changed, where that is the edit. Version 1.0 did not write it"),
});

const cause = z.object({
  id: z.string().describe('The same for the same edit in every run'),
  ...effect.shape,
  origin: origin.nullable().optional().describe("The edit's place in the sources. Version 1.0 did not write it"),
  effects: z
    .array(effect.extend({ shots: z.array(z.int()).describe("Indexes in the summary's `routes`") }))
    .optional()
    .describe('Each way in which the edit shows, where there are several'),
  routes: z.array(z.string()),
  engines: z.array(z.enum(ENGINES)).optional().describe('The engines that show it, where another one does not'),
});

const gate = z.object({
  name: z.enum(['max-diff', 'max-changes', 'fail-on', 'fail-on-regression', 'most-removed']),
  value: z.number().nullable().describe('Null when there was nothing to measure'),
  limit: z.number(),
  ok: z.boolean(),
  message: z.string().describe('Both numbers in words'),
});

const regression = z.object({
  route: z.string(),
  variants: z.array(z.object({ variant: z.string(), prior: z.number(), current: z.number() })),
});

const shard = z.object({
  index: z.int().min(1),
  count: z.int().min(1).max(10_000),
  plan: z.string().describe('Equal for the shards of one run'),
  total: z.number().describe('Entries in `routes` once all shards are merged; with `tests`, in this shard'),
  digests: z
    .record(z.string(), z.string())
    .optional()
    .describe('Of what the sides held, where no CI commit names the run'),
  namesHistory: z.boolean().optional().describe('Whether it was given a history file, which only `merge` reads'),
  gates: z
    .object({
      maxDiff: z.number(),
      maxChanges: z.number(),
      failOn: z.array(z.enum(['warning', 'changed', 'size-changed', 'added', 'removed'])),
      failOnRegression: z.boolean(),
      noHistory: z.boolean(),
    })
    .partial()
    .describe('The gate options that `difftool merge` takes over'),
});

const tests = z.object({
  broken: z.array(z.string()).describe('The tests that failed on something other than a shot, or did not run'),
  unusedReferences: z
    .array(z.string())
    .nullable()
    .describe('Files in `baseline` that no test uses; null when only some of the tests ran'),
});

export const summarySchema = z.object({
  version: z.literal(1),
  base: z.string(),
  head: z.string(),
  provider: z.enum(['browser', 'microlink']).nullable().describe('Null when both sides are files'),
  threshold: z.number(),
  warningThreshold: z.number(),
  pixelThreshold: z.number(),
  aligned: z.boolean(),
  hidden: z.array(z.string()).optional().describe('The selectors of `--hide`, where there are any'),
  verdict,
  passed: z.boolean(),
  exitCode: z.literal([0, 1, 2]),
  counts: z.object({ pass: z.number(), warning: z.number(), fail: z.number() }),
  problems: z.array(z.string()).describe('What broke the run as a whole; any entry means exit code 2'),
  notes: z.array(z.string()).describe('What to know about the run as a whole, such as a limit that was hit'),
  routes: z.array(route),
  causes: z.array(cause),
  drift: z.array(z.object({ field: z.string(), base: z.string(), head: z.string() })),
  gates: z.array(gate),
  regressions: z.array(regression),
  baseline: z.string().nullable().describe('The `--baseline` that `difftool approve` would write to'),
  shard: shard.optional(),
  tests: tests.optional().describe("Of a run that a test runner's reporter wrote"),
});

export type Summary = z.infer<typeof summarySchema>;
export type RouteResult = z.infer<typeof route>;
export type RouteStatus = RouteResult['status'];
export type RouteError = NonNullable<RouteResult['error']>;
export type ErrorCode = z.infer<typeof errorCode>;
export type Verdict = z.infer<typeof verdict>;
export type { Band, Box, SideName, Size } from '@difftool/diff';
export type Change = z.infer<typeof change>;
export type Defect = z.infer<typeof defect>;
export type IgnoredArea = z.infer<typeof ignoredArea>;
export type Cause = z.infer<typeof cause>;
export type Effect = z.infer<typeof effect>;
export type Origin = z.infer<typeof origin>;
export type Gate = z.infer<typeof gate>;
export type Regression = z.infer<typeof regression>;
export type Drift = Summary['drift'][number];

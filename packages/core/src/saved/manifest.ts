// The format of manifest.json. What a release wrote must open in every later one.
import * as z from 'zod';
import { parseUnstable } from '../explain/stored-snapshot.ts';
import { parseStored, readJsonFile } from '../files/read.ts';
import { steps } from '../options/routes.ts';
import { box, errorCode } from '../summary.ts';

export const MANIFEST_FORMAT = 'difftool-manifest';

const savedFile = z.object({
  file: z.string(),
  sha256: z
    .string()
    .toLowerCase()
    .regex(/^[\da-f]{64}$/),
});
const environment = z.record(z.string(), z.string());

const conditions = z.object({
  provider: z.enum(['browser', 'microlink']),
  now: z.iso.datetime({ offset: true }),
  timezone: z.string(),
});

const variant = z.object({
  viewport: z.object({
    width: z.int().min(1).max(10_000),
    height: z.int().min(1).max(10_000),
    scale: z.number().positive().max(8),
    isMobile: z.boolean(),
    hasTouch: z.boolean(),
    userAgent: z.string().nullable(),
  }),
  colorScheme: z.enum(['light', 'dark', 'no-preference']),
  locale: z.string(),
  chosen: z.object({ viewport: z.boolean(), colorScheme: z.boolean(), locale: z.boolean() }),
});

const settings = z.object({
  path: z.string(),
  status: z.number().nullable(),
  steps,
  mask: z.array(z.string()),
  hide: z.array(z.string()),
  element: z.string().nullable(),
  story: z.boolean(),
});

const visit = z.object({
  finalUrl: z.string(),
  redirectedTo: z.string().nullable(),
  status: z.number().nullable(),
  blank: z.boolean(),
  signInForm: z.boolean(),
  failedAssets: z.array(z.object({ path: z.string(), reason: z.string() })),
  mishaps: z.array(z.string()).optional(),
  unmatchedSelectors: z.array(z.string()),
});

const entry = z.object({
  route: z.string(),
  part: z.string().optional(),
  variant,
  settings,
  url: z.string(),
  visit: visit.nullable(),
  image: savedFile.nullable(),
  snapshot: savedFile.nullable(),
  covered: z.array(z.object({ reason: z.enum(['mask', 'overlay']), selector: z.string(), box })),
  unstable: z.unknown().transform(parseUnstable),
  notes: z.array(z.string()),
  error: z.object({ code: errorCode, message: z.string() }).nullable(),
  /** Only where it is not the manifest's, as after approving some routes from another machine. */
  environment: environment.optional(),
});

const manifestSchema = z.object({
  format: z.literal(MANIFEST_FORMAT),
  version: z.literal(1),
  conditions,
  environment,
  shots: z.array(entry),
});

/** What a manifest records of a shot, apart from its files. A run leaves it beside head.png for `approve`. */
export const shotDetailsSchema = z.object({
  entry: entry.omit({ image: true, snapshot: true, environment: true }),
  environment,
  conditions,
});

export type ShotDetails = z.infer<typeof shotDetailsSchema>;
export type Manifest = z.infer<typeof manifestSchema>;
export type ManifestEntry = z.infer<typeof entry>;
export type SavedFile = z.infer<typeof savedFile>;
export type Conditions = z.infer<typeof conditions>;

const MAX_MANIFEST_BYTES = 400 * 1024 * 1024;

export const readManifestJson = (file: string, what: string): Promise<unknown> =>
  readJsonFile(file, what, MAX_MANIFEST_BYTES);

export const isManifest = (content: unknown): boolean =>
  typeof content === 'object' && content !== null && 'format' in content && content.format === MANIFEST_FORMAT;

export const parseManifest = (content: unknown, what: string): Manifest => parseStored(manifestSchema, content, what);

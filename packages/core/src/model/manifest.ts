// The format of manifest.json. What a release wrote must open in every later one.
import * as z from 'zod';
import { parseStored } from '../util/files/read.ts';
import { coveredArea } from './covered.ts';
import { pageSettings } from './page-settings.ts';
import { errorCode } from './summary.ts';
import { parseUnstable } from './unstable.ts';
import { variantSchema } from './variant-schema.ts';
import { visitSchema } from './visit.ts';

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

const entry = z.object({
  route: z.string(),
  part: z.string().optional(),
  variant: variantSchema,
  settings: pageSettings,
  url: z.string(),
  visit: visitSchema.nullable(),
  image: savedFile.nullable(),
  snapshot: savedFile.nullable(),
  covered: z.array(coveredArea),
  /** Of the picture of what its scrollers hold, which is in the snapshot's file. */
  scrolledHash: z.string().optional(),
  unstable: z.unknown().transform(parseUnstable),
  notes: z.array(z.string()),
  /** By how many seconds its page's clock was behind the real time, where that was more than a few minutes. */
  clockLag: z.number().optional(),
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

export const isManifest = (content: unknown): boolean =>
  typeof content === 'object' && content !== null && 'format' in content && content.format === MANIFEST_FORMAT;

export const parseManifest = (content: unknown, what: string): Manifest => parseStored(manifestSchema, content, what);

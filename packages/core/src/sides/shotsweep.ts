import path from 'node:path';
import * as z from 'zod';
import { DEFAULTS } from '../model/defaults.ts';
import { withTokensHidden } from '../model/hidden-values.ts';
import { plainSettings } from '../model/page-settings.ts';
import { ShotError } from '../model/shot-error.ts';
import { shotId } from '../model/shot-id.ts';
import type { Shot } from '../model/shot.ts';
import type { StoredShot } from '../model/side.ts';
import type { SideName } from '../model/summary.ts';
import { viewport } from '../options/viewport.ts';
import { withoutSecrets } from '../util/address.ts';
import { isFile, resolveInside } from '../util/files/paths.ts';
import { parseStored, readJsonFile } from '../util/files/read.ts';
import { plainShot } from './image.ts';
import { readVerified } from './verified-file.ts';

const entrySchema = z.object({
  url: z.string(),
  mode: z.string().toLowerCase().default('full'),
  viewport,
  file: z.string().nullish(),
  selector: z.string().nullish(),
  warnings: z.array(z.string()).nullish(),
  error: z.string().nullish(),
});

type Entry = z.output<typeof entrySchema>;

const text = z.string().optional();
const runRecordSchema = z.object({
  tool: z.object({ version: text }).optional(),
  browser: z.object({ playwrightVersion: text, browserVersion: text }).optional(),
  runtime: z.object({ node: text, platform: text, arch: text }).optional(),
  artifacts: z.array(z.object({ file: z.string(), sha256: text })).default([]),
});

type RunRecord = z.output<typeof runRecordSchema>;

export const isShotSweepManifest = (content: unknown): content is unknown[] =>
  Array.isArray(content) &&
  content.some(
    (entry: unknown) => typeof entry === 'object' && entry !== null && 'url' in entry && 'viewport' in entry,
  );

export async function readShotSweep(
  content: unknown[],
  folder: string,
  side: SideName,
  what: string,
): Promise<StoredShot[]> {
  const record = await readRunRecord(folder);
  const hashes = new Map(record?.artifacts.map((artifact) => [artifact.file, artifact.sha256]));
  const environment = environmentOf(record);
  const shots = parseStored(z.array(entrySchema), content, what).map((entry): StoredShot => ({
    ...identityOf(entry),
    environment,
    visit: null,
    load: () => load(entry, folder, side, hashes),
  }));
  // The last entry wins, also when it is a failure: ShotSweep leaves the older success standing before it.
  return withTokensHidden([...new Map(shots.map((shot) => [`${shot.host} ${shotId(shot)}`, shot])).values()]);
}

function identityOf(entry: Entry): Pick<StoredShot, 'route' | 'part' | 'host' | 'url' | 'variant' | 'settings'> {
  const written = entry.url.trim().replace(/^(\w+:\/\/)[^/]*@/, '$1');
  const url = URL.parse(/^\w+:\/\//.test(written) ? written : `https://${written}`);
  const route = url ? url.pathname + url.search + url.hash : written;
  const element = entry.mode === 'element' ? (entry.selector ?? null) : null;
  const section =
    entry.mode === 'sections'
      ? (/section-\d+/.exec(segmentsOf(entry.file ?? '').at(-1) ?? '')?.[0] ?? 'sections')
      : undefined;
  return {
    route,
    part: section ?? element ?? undefined,
    host: url?.host ?? '',
    url: withoutSecrets(written),
    variant: {
      viewport: entry.viewport,
      colorScheme: DEFAULTS.colorScheme,
      locale: DEFAULTS.locale,
      engine: DEFAULTS.engine,
      chosen: { viewport: true, colorScheme: false, locale: false, engine: false },
    },
    settings: section ? null : { ...plainSettings(route), element },
  };
}

async function load(
  entry: Entry,
  folder: string,
  side: SideName,
  hashes: Map<string, string | undefined>,
): Promise<Shot> {
  const { file, error } = entry;
  if (typeof error === 'string' || !file) {
    throw new ShotError(
      side,
      'capture-failed',
      `Its capture had failed: ${error ?? 'no file is listed'}. Capture it again.`,
    );
  }
  return {
    ...plainShot(await readVerified(side, locate(folder, file), { file, sha256: hashes.get(file) })),
    notes: entry.warnings ?? [],
  };
}

const segmentsOf = (recorded: string): string[] =>
  recorded.split(/[\\/]/).filter((segment) => !/^\.{0,2}$/.test(segment));

/**
 * A recorded path starts where the capture ran. It is looked for only below the manifest: a copied baseline still
 * records the folder that the newest capture fills, and would be compared with itself.
 */
function locate(folder: string, recorded: string): string | null {
  const segments = segmentsOf(recorded);
  const candidates = segments.map((_, dropped) => resolveInside(folder, path.join(...segments.slice(dropped))));
  return candidates.find((file) => file !== null && isFile(file)) ?? candidates[0] ?? null;
}

const MAX_RECORD_BYTES = 256 * 1024 * 1024;

/** The record is optional, and ShotSweep itself passes over one that it cannot read. */
async function readRunRecord(folder: string): Promise<RunRecord | undefined> {
  const content = await readJsonFile(path.join(folder, 'run-record.json'), 'the run record', MAX_RECORD_BYTES).catch(
    () => null,
  );
  return runRecordSchema.safeParse(content).data;
}

function environmentOf(record: RunRecord | undefined): Record<string, string> {
  const fields = {
    tool: record?.tool?.version && `ShotSweep ${record.tool.version}`,
    browser: record?.browser?.browserVersion && `Chromium ${record.browser.browserVersion}`,
    os: record?.runtime?.platform,
    architecture: record?.runtime?.arch,
    playwright: record?.browser?.playwrightVersion,
    node: record?.runtime?.node,
  };
  return Object.fromEntries(Object.entries(fields).filter((field): field is [string, string] => Boolean(field[1])));
}

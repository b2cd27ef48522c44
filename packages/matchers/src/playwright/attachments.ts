// A shot reaches the reporters as attachments of its test, and so also from other workers and from blob reports.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { PageCheck, RouteRecord, TestShot } from '@difftool/core/testing';
import type { TestInfo } from '@playwright/test';
import type { TestResult } from '@playwright/test/reporter';

/** Playwright's own reports leave out a name that starts so. */
const UNLISTED = '_difftool-';
const SHOT = `${UNLISTED}shot`;

/** The first three are the endings that Playwright's report shows with its slider. */
const ENDINGS = {
  base: 'expected.png',
  head: 'actual.png',
  diff: 'diff.png',
  review: 'review.png',
  original: 'reference.bin',
} as const;

interface AttachedShot {
  /** From the config's `rootDir`. */
  reference: string;
  /** Null when the reference was used with `.not`. */
  record: RouteRecord | null;
  /** The names of the attachments that hold its files. */
  files: TestShot['files'];
}

export interface ReportedShot {
  reference: string;
  record: RouteRecord | null;
  files: TestShot['files'];
}

/** `check` is null for a shot that only uses its reference. Pictures are listed in Playwright's reports when it failed. */
export async function attachShot(info: TestInfo, reference: string, check: PageCheck | null): Promise<void> {
  const shot: AttachedShot = {
    reference: path.relative(info.config.rootDir, reference),
    record: check?.record ?? null,
    files: {},
  };
  if (check && check.record.status !== 'unchanged') {
    const stem = freeStem(info, path.parse(reference).name);
    const files = { ...check.images, original: check.candidate };
    for (const file of Object.keys(ENDINGS) as (keyof typeof ENDINGS)[]) {
      const bytes = files[file];
      if (!bytes) continue;
      const fileName = `${stem}-${ENDINGS[file]}`;
      const name = check.record.passed || file === 'original' ? UNLISTED + fileName : fileName;
      await writeFile(info.outputPath(fileName), bytes);
      const contentType = file === 'original' ? 'application/octet-stream' : 'image/png';
      info.attachments.push({ name, contentType, path: info.outputPath(fileName) });
      shot.files[file] = name;
    }
  }
  info.attachments.push({ name: SHOT, contentType: 'application/json', body: Buffer.from(JSON.stringify(shot)) });
}

/** Windows allows only short paths. */
const LONGEST_STEM = 60;

function freeStem({ attachments }: TestInfo, name: string): string {
  const isTaken = (stem: string): boolean =>
    attachments.some((attachment) => attachment.name.replace(UNLISTED, '') === `${stem}-${ENDINGS.head}`);
  let stem = name.slice(0, LONGEST_STEM);
  for (let repeat = 1; isTaken(stem); repeat++) stem = `${name.slice(0, LONGEST_STEM)}-${repeat}`;
  return stem;
}

export function shotsIn({ attachments }: TestResult, rootDir: string): ReportedShot[] {
  const pathOf = (name: string): string | undefined => attachments.find((each) => each.name === name)?.path;
  return attachments.flatMap(({ name, body }) => {
    if (name !== SHOT || !body) return [];
    const { reference, record, files } = JSON.parse(body.toString()) as AttachedShot;
    const paths = Object.entries(files).flatMap(([file, attachment]) =>
      pathOf(attachment) ? [[file, pathOf(attachment)]] : [],
    );
    return {
      reference: path.resolve(rootDir, reference),
      record,
      files: Object.fromEntries(paths) as TestShot['files'],
    };
  });
}

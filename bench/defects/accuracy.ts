// Judges saved shots with the sources as they are now, and lists every miss and false alarm.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { compareShots } from '../../packages/core/src/compare/compare-shots.ts';
import { DEFECT_KINDS } from '../../packages/core/src/model/defects.ts';
import type { Manifest } from '../../packages/core/src/model/manifest.ts';
import type { Shot } from '../../packages/core/src/model/shot.ts';
import { unpackSnapshot } from '../../packages/core/src/store/shots/snapshot-file.ts';
import { comparePngs } from '../../packages/diff/src/node/index.ts';
import { CACHE, type Row } from '../support/index.ts';
import { type Batch, captureBatch, type MadeEdit } from './capture.ts';

export interface Result {
  /** A kind of defect, `harmless`, or `none` for a page against itself. */
  kind: string;
  isRight: boolean;
}

const REVIEWS = path.join(CACHE, 'defects/reviews');

export async function judgeBatch(batch: Batch): Promise<Result[]> {
  const folder = await captureBatch(batch);
  const read = (file: string): Buffer => readFileSync(path.join(folder, file));
  const { shots } = JSON.parse(read('shots/manifest.json').toString()) as Manifest;
  const shotOf = (route: string): Shot | null => {
    const { image, snapshot, covered = [] } = shots.find((entry) => entry.route === route) ?? {};
    if (!image || !snapshot) return null;
    const png = read(`shots/${image.file}`);
    return {
      png,
      page: null,
      covered,
      notes: [],
      snapshot: async () => (await unpackSnapshot(read(`shots/${snapshot.file}`)))?.snapshot ?? null,
      release() {},
    };
  };
  const unedited = shots
    .filter(({ route }) => route.endsWith('edit=none'))
    .map(({ route }) => ({ route, kind: 'none', recipe: '', target: '' }));
  const edits = new Map((JSON.parse(read('edits.json').toString()) as MadeEdit[]).map((edit) => [edit.route, edit]));

  const results: Result[] = [];
  for (const { route, kind, recipe, target } of [...unedited, ...edits.values()]) {
    const [base, head] = [shotOf(route.replace(/.edit=.*/, '')), shotOf(route)];
    if (!base || !head) throw new Error(`${route} of ${batch.name} was not captured. See ${folder}.`);
    const compare = (draw: 'always' | 'never'): ReturnType<typeof compareShots> =>
      compareShots(base, head, {
        pixelThreshold: 0.1,
        threshold: 0,
        align: true,
        draw,
        secrets: [],
        comparePixels: comparePngs,
        findUnstable: async () => [],
      });
    const { pixels, defects } = await compare('never');
    // An edit that changes no pixel is neither breaking nor a test of anything.
    if (kind !== 'none' && pixels.changes.length === 0 && pixels.baseSize.width === pixels.headSize.width) continue;
    const isRight =
      kind === 'none' || kind === 'harmless' ? defects.length === 0 : defects.some((defect) => defect.kind === kind);
    results.push({ kind, isRight });
    if (isRight) continue;
    const review = path.join(REVIEWS, `${batch.name}-${route.replace(/.*seed=|\W/g, '')}-${batch.viewport}.png`);
    mkdirSync(REVIEWS, { recursive: true });
    writeFileSync(review, (await compare('always')).pixels.images!.review);
    console.log(
      `${kind in { none: 0, harmless: 0 } ? 'FALSE' : 'MISS '} ${kind}, ${recipe}: ${target} (${batch.colorScheme}) ${path.relative('.', review)}`,
    );
    for (const defect of defects.slice(0, 3)) console.log(`        ${defect.kind}: ${defect.description}`);
  }
  return results;
}

export function rowsFor(title: string, results: Result[], hasTargets: boolean): Row[] {
  const row = (work: string, kinds: readonly string[], counted: boolean, target: Partial<Row> = {}): Row => {
    const some = results.filter(({ kind }) => kinds.includes(kind));
    const count = some.filter(({ isRight }) => isRight === counted).length;
    return {
      work,
      ours: `${count} of ${some.length}`,
      value: (100 * count) / some.length,
      unit: '%',
      ...(hasTargets && target),
    };
  };
  return [
    row(`${title}: breaking edits found with the right kind`, DEFECT_KINDS, true, { atLeast: 90 }),
    ...DEFECT_KINDS.map((kind) => row(`… ${kind}`, [kind], true)),
    row(`${title}: harmless edits given a defect`, ['harmless'], false, { atMost: 2 }),
    row(`${title}: pages given a defect against themselves`, ['none'], false, { atMost: 0 }),
  ].filter(({ value }) => value >= 0);
}

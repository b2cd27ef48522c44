// A test's open page against its reference.
import { setTimeout as sleep } from 'node:timers/promises';
import { comparePngs } from '@difftool/diff/node';
import {
  hasNavigated,
  type OpenPageRequest,
  type OpenPageShot,
  withShotOfOpenPage,
} from '../../capture/browser/attached/shoot.ts';
import { ShotError } from '../../model/shot-error.ts';
import { describeChange } from '../../report/wording.ts';
import { toFormatOf } from '../../store/images/convert.ts';
import { splitDetails, withDetails } from '../../store/images/reference-file.ts';
import { checkShot, type ShotCheck } from './check-shot.ts';
import type { TestSettings } from './judge.ts';

export interface PageMatch {
  /** The reference's path, and its bytes if it is there. */
  file: string;
  reference: Uint8Array | null;
  /** Which shots are going to be saved. */
  saves: 'all' | 'failed' | 'missing' | 'none';
}

export interface PageCheck extends ShotCheck {
  /** The shot as a reference's file. Null when nothing changed, and it is not to be saved. */
  candidate: Uint8Array | null;
}

/** The share of the timeout that is for waiting. The rest is for taking the page as it is. */
const WAITING_SHARE = 0.8;
/** Most pages that are still being changed after this show nothing of it. Those that do get a longer second try. */
const FIRST_MOTION_PATIENCE = 100;
const LATER_MOTION_PATIENCE = 2000;
const PAUSE_BETWEEN_TRIES = 100;

/** Rejects with a `ShotError` when the page never stands still. */
export async function matchOpenPage(
  request: OpenPageRequest,
  match: PageMatch,
  settings: TestSettings,
): Promise<PageCheck> {
  const deadline = performance.now() + request.timeout * WAITING_SHARE;
  for (let tries = 0; ; tries++) {
    const patience = { deadline, forMotion: tries === 0 ? FIRST_MOTION_PATIENCE : LATER_MOTION_PATIENCE };
    const outcome = await withShotOfOpenPage(request, patience, (shot) => checkIfStill(shot, match, settings)).catch(
      (error: unknown) => (hasNavigated(error) ? 'it kept going to other pages' : Promise.reject(error)),
    );
    if (typeof outcome !== 'string') return outcome;
    if (tries > 0 && performance.now() > deadline) {
      const remedy = 'Mask what moves, stop it with page.clock, or raise the timeout.';
      throw new ShotError(
        'head',
        'timeout',
        `The page was not at rest within ${request.timeout} ms: ${outcome}.\n${remedy}`,
      );
    }
    await sleep(PAUSE_BETWEEN_TRIES);
  }
}

/** The check, or what moved. A shot that matches needs no proof of standing still, and one that is saved always does. */
async function checkIfStill(shot: OpenPageShot, match: PageMatch, settings: TestSettings): Promise<PageCheck | string> {
  const check = await checkShot(match.reference, shot, settings);
  const { status, passed } = check.record;
  const isSaved = status === 'added' || match.saves === 'all' || (match.saves === 'failed' && !passed);
  if (status === 'unchanged' && !isSaved) return { ...check, candidate: null };
  const motion = isSaved || (!passed && shot.hasStirred) ? await motionSince(shot, settings) : null;
  if (motion) return motion;
  const notes = [...check.record.notes, ...notesOnForeignReference(check, shot, match.reference)];
  const candidate = await withDetails(await toFormatOf(match.file, shot.png), shot);
  return { ...check, record: { ...check.record, notes }, candidate };
}

async function motionSince(
  shot: OpenPageShot,
  { threshold = 0, pixelThreshold }: TestSettings,
): Promise<string | null> {
  const [base, head] = [shot.png, await shot.retake()];
  if (Buffer.compare(base, head) === 0) return null;
  const ignore = { base: [], head: [] };
  const job = { base, head, threshold, pixelThreshold, align: false, ignore, draw: 'never' as const };
  const { changes, diffPixels, totalPixels } = await comparePngs(job);
  const isTolerated = threshold > 0 && diffPixels / totalPixels <= threshold;
  return changes[0] && !isTolerated ? `from one shot to the next, ${describeChange(changes[0])}` : null;
}

function notesOnForeignReference({ record }: ShotCheck, shot: OpenPageShot, reference: Uint8Array | null): string[] {
  if (!reference || record.error || splitDetails(reference).packed) return [];
  const isOneScreen = record.baseSize?.height === shot.screenHeight && record.headSize!.height > shot.screenHeight;
  return [
    ...(isOneScreen
      ? ['The reference shows one screen, and this shot the whole page. To keep it, pass fullPage: false.']
      : []),
    'Defects and causes are named once toMatchShot has saved the reference.',
  ];
}

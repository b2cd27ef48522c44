import type { Capturer } from '../shots/capturer.ts';
import { UserError } from '../../util/errors.ts';
import type { OptionsContext } from '../../options/resolve.ts';
import type { Options } from '../../options/schema.ts';
import { reportFiles } from '../../store/output/destinations.ts';
import type { OutputFolder } from '../../store/output/folder.ts';
import { type EarlierRun, readHistory } from '../../store/output/history-file.ts';
import { protectInputs } from '../../store/output/protect-inputs.ts';
import { resolveOrWithdraw, withOutputFolder } from '../with-output.ts';
import { findsRoutes } from '../../plan/listed-routes.ts';
import { checkPairable, makePlan, type Plan } from '../../plan/plan.ts';
import { explorerOf, type Session } from '../session.ts';
import { openAgainst } from '../../sides/against/index.ts';
import { openBaseline } from '../../sides/baseline.ts';
import { openSide } from '../../sides/open.ts';
import { pathOnDisk } from '../../model/side-prefix.ts';
import type { Side, Sides } from '../../model/side.ts';

export interface Prepared {
  sides: Sides;
  capturer: Capturer | null;
  plan: Plan;
  /** Locked, and cleared of the run before. */
  output: OutputFolder;
  earlier: EarlierRun;
}

const sidePaths = ({ baseline, base, head }: Options): string[] =>
  [baseline ?? base, head].filter((side) => side !== undefined).map(pathOnDisk);

export const optionsForRun = (input: object, context: OptionsContext): Promise<Options> =>
  resolveOrWithdraw(input, context, sidePaths);

/** All that comes before the first pair. The output folder is touched only once it is known to hold no input. */
export function prepare(session: Session): Promise<Prepared> {
  const { options } = session;
  return withOutputFolder(session, sidePaths(options), async (output) => {
    // Building takes a while, and the old summary must not outlive a run that is killed meanwhile.
    if (options.against !== undefined) output.open(reportFiles(options));
    const sides = await (options.against === undefined
      ? openSides(sidesAsWritten(session), session)
      : openAgainst(options.against, session));
    const both = [sides.base, sides.head];
    const inputs = both.flatMap((side) => side.inputs);
    const openOutput = (routeFolders: string[]): void => {
      protectInputs(output, inputs, routeFolders, options);
      output.open(reportFiles(options));
    };
    const [saved = null] = both.flatMap((side) => (side.kind === 'live' ? [] : (side.conditions ?? [])));
    const capturer = await session.capturerFor(both, saved);
    const earlier = await readHistory({ base: sides.base.label, head: sides.head.label }, options);
    // Finding routes takes a while, and the old summary must not outlive a run that is killed meanwhile.
    if (findsRoutes(options) || both.some((side) => side.kind === 'live' && side.needsCrawl)) openOutput([]);
    const plan = await makePlan(both, options, explorerOf(capturer));
    capturer?.check(plan.pairs);
    openOutput(plan.pairs.map((pair) => pair.folder));
    return { sides, capturer, plan, output, earlier };
  });
}

function sidesAsWritten({ options }: Session): Record<keyof Sides, string> {
  const [base, head] = [options.baseline ?? options.base, options.head];
  if (base === undefined || head === undefined) {
    const missing = [base === undefined && 'base', head === undefined && 'head'].filter(Boolean).join(' and ');
    throw new UserError(
      `Nothing is given as ${missing}.`,
      'Name two sides, as in: difftool --base https://example.com --head http://localhost:3000\nOr build and compare this project: difftool --against main',
    );
  }
  if (options.overwrite !== 'false' && options.baseline === undefined) {
    throw new UserError(
      '--overwrite needs --baseline: --base is never written.',
      'Use --baseline in place of --base, or leave --overwrite out.',
    );
  }
  return { base, head };
}

async function openSides(written: Record<keyof Sides, string>, session: Session): Promise<Sides> {
  const { options, signal } = session;
  const open = async (name: keyof Sides): Promise<Side> =>
    session.closeLater(await openSide(name, written[name], options, signal));
  const given = options.baseline === undefined ? await open('base') : null;
  const head = await open('head');
  const base = given ?? session.closeLater(await openBaseline(written.base, head.kind, options, signal));
  checkPairable(base, head);
  return { base, head };
}

// How often the first cause names the line that was edited, in three real apps. Run `pnpm build` first.
//   node bench/origins.ts [--app NAME]… [--mode build|maps|dev]… [--seed N] [--count N] [--no-git]
import { parseArgs } from 'node:util';
import { type AppName, APPS } from '@difftool/testkit/apps/index';
import { type Mode, MODES, type Result, tryEdits } from './origins/trial.ts';
import { median, printTable, type Row } from './support/index.ts';

const { values } = parseArgs({
  options: {
    app: { type: 'string', multiple: true, default: Object.keys(APPS) },
    mode: { type: 'string', multiple: true, default: [...MODES] },
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '15' },
    'no-git': { type: 'boolean', default: false },
  },
});

const isRight = ({ edit, causes: [first] }: Result): boolean =>
  first?.origin?.file === edit.file && first.origin.line === edit.line;
const isWrong = (result: Result): boolean => !!result.causes[0]?.origin && !isRight(result);

function share(work: string, results: Result[], test: (result: Result) => boolean): Row {
  const count = results.filter(test).length;
  return { work, ours: `${count} of ${results.length}`, value: (100 * count) / results.length, unit: '%' };
}

function report(name: string, result: Result): void {
  const { edit, causes } = result;
  const outcome = isRight(result) ? 'right' : isWrong(result) ? 'WRONG' : 'no origin';
  console.error(`${name}: ${outcome}: ${edit.file}:${edit.line} ${edit.summary}`);
  for (const other of isRight(result) ? [] : result.others)
    console.error(`    also edited: ${other.file}:${other.line} ${other.summary}`);
  for (const { selector, description, origin } of isRight(result) && causes.length === 1 ? [] : causes.slice(0, 4))
    console.error(`    ${selector}  ${description}  ${origin ? `${origin.file}:${origin.line}` : ''}`);
}

const rows: Row[] = [];
const all: Result[] = [];
for (const app of values.app as AppName[]) {
  for (const mode of values.mode as Mode[]) {
    const results: Result[] = [];
    // Each mode gets other edits.
    const seed = Number(values.seed) * MODES.length + MODES.indexOf(mode);
    for await (const result of tryEdits({ app, mode, seed, count: Number(values.count), inGit: !values['no-git'] })) {
      report(`${app}, ${mode}`, result);
      results.push(result);
    }
    rows.push(share(`${app}, ${mode}: the edited line`, results, isRight));
    all.push(...results);
  }
}
printTable([
  ...rows,
  { ...share('The first cause names the edited line', all, isRight), atLeast: 85 },
  { ...share('It names a wrong place', all, isWrong), atMost: 2 },
  share('The edit is one cause', all, ({ causes }) => causes.length === 1),
  {
    work: 'Causes for an edit',
    ours: 'median',
    value: median(all.map(({ causes }) => causes.length)),
    unit: '',
    atMost: 1,
  },
]);

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildApp, builtApp, copyApp, APPS } from '@difftool/testkit/apps/index';
import { editedCopy, PYTHON_DOCS_ROUTES, pythonDocs } from '@difftool/testkit/real-sites';
import { DIST, runCli } from '../explain/cli.ts';
import { CACHE, cachedFolder, medians, type Row, seconds } from '../support/index.ts';

/** Sites on which every route has changed, as arguments. */
async function changedSites(): Promise<Record<string, string[]>> {
  const folder = await cachedFolder('defects/changed', (into) => {
    editedCopy(pythonDocs(), path.join(into, 'docs'), {
      '_static/pydoctheme.css': (css) => `${css}\ndiv.body h1 { color: #d6336c }`,
    });
    buildApp(copyApp('react', path.join(into, 'react'), { 'src/components/Card.jsx': ['p-4', 'p-6'] }));
  });
  return {
    '20 pages of documentation': [
      pythonDocs(),
      path.join(folder, 'docs'),
      '--routes',
      JSON.stringify(PYTHON_DOCS_ROUTES),
    ],
    'the React app at two widths': [
      builtApp('react'),
      path.join(folder, 'react/dist'),
      '--spa',
      '--routes',
      JSON.stringify(APPS.react.routes),
      '--viewport',
      'desktop,mobile',
    ],
  };
}

/** `--defects off` still records the lines of text, for the baseline's sake, and that is a part of the cost. */
function buildWithoutLines(): string {
  const folder = path.join(CACHE, 'defects/dist');
  cpSync(DIST, folder, { recursive: true });
  const script = path.join(folder, 'injected/snapshot.txt');
  const code = readFileSync(script, 'utf8');
  const without = code.replaceAll(/function (setLines|readMeaning)\([^)]*\)\{/g, '$& return;');
  if (without === code) throw new Error('The snapshot script no longer has a function setLines.');
  writeFileSync(script, without);
  return folder;
}

export async function measureCost(): Promise<Row[]> {
  const rows: Row[] = [];
  const blind = buildWithoutLines();
  for (const [name, args] of Object.entries(await changedSites())) {
    const { off, plain, sweep } = await medians({
      off: () => runCli([...args, '--defects', 'off'], blind),
      plain: () => runCli(args),
      sweep: () => runCli([...args, '--sweep']),
    });
    rows.push(
      {
        work: `Time that defects add to ${name}`,
        ours: seconds(plain.seconds),
        against: `${seconds(off.seconds)} without`,
        value: (plain.seconds / off.seconds - 1) * 100,
        unit: '%',
        atMost: 10,
      },
      {
        work: `--sweep on ${name}`,
        ours: seconds(sweep.seconds),
        against: `${seconds(plain.seconds)} without`,
        value: sweep.seconds / plain.seconds,
        atMost: 2,
      },
    );
  }
  return rows;
}

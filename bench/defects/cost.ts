import path from 'node:path';
import { buildApp, builtApp, copyApp, APPS } from '@difftool/testkit/apps/index';
import { editedCopy, PYTHON_DOCS_ROUTES, pythonDocs } from '@difftool/testkit/real-sites';
import { runCli } from '../explain/cli.ts';
import { cachedFolder, medians, type Row, seconds } from '../support/index.ts';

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

export async function measureCost(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, args] of Object.entries(await changedSites())) {
    const { off, plain, sweep } = await medians({
      off: () => runCli([...args, '--defects', 'off']),
      plain: () => runCli(args),
      sweep: () => runCli([...args, '--sweep']),
    });
    rows.push(
      {
        work: `Time that defects add to ${name}`,
        ours: seconds(plain.seconds),
        against: `${seconds(off.seconds)} with --defects off`,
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

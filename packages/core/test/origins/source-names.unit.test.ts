import { expect, test } from 'vitest';
import { parseMap, sourcesIn } from '../../src/origins/source-maps.ts';

test.each([
  ['../../src/Card.jsx', 'src/Card.jsx'],
  ['Card.jsx', 'src/components/Card.jsx'],
  ['webpack://_N_E/./app/page.tsx', 'app/page.tsx'],
  ['turbopack:///[project]/app/page.module.css', 'app/page.module.css'],
  ['turbopack:///turbopack:///[project]/styles/_tokens.scss', 'styles/_tokens.scss'],
  ['file:///build/my%20shop/src/a.scss', '/build/my shop/src/a.scss'],
  ['../../node_modules/react/index.js', undefined],
  ['turbopack:///[turbopack]/browser/runtime.ts', undefined],
])('the source %s is the file %s', (source, file) => {
  const text = JSON.stringify({ version: 3, sources: [source], sourcesContent: ['x'], names: [], mappings: '' });
  expect(sourcesIn(parseMap(text, new URL('http://localhost/src/components/Card.jsx')))[0]?.[0]).toBe(file);
});

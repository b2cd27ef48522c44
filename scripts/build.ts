// Builds dist/: the CLI, the library and the matchers with their types, the web pages and the JSON Schemas. It also runs under npm.
import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';
import { buildMatchers } from '../packages/matchers/build.ts';
import { bundle, ROOT } from './bundle.ts';
import { jsonSchemas } from './json-schemas.ts';
import { licencesOf } from './licences.ts';
import { linkTypes } from './link-types.ts';

const dist = path.join(ROOT, 'dist');
const modules = await bundle({ cli: 'packages/cli/src/main.ts', index: 'packages/core/src/index.ts' }, dist);

const matcherModules = await buildMatchers(dist);

const tsc = path.join(path.dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');
const types = promisify(execFile)(process.execPath, [tsc, '-p', 'tsconfig.types.json'], { cwd: ROOT });

await mkdir(path.join(dist, 'schemas'));
for (const [name, schema] of Object.entries(jsonSchemas())) await writeFile(path.join(dist, 'schemas', name), schema);
await writeFile(path.join(dist, 'THIRD-PARTY-LICENCES.txt'), licencesOf([modules, ...matcherModules], ROOT));
await types;
await linkTypes(path.join(dist, 'types'));

import path from 'node:path';
import { bundle, ROOT } from './bundle.ts';

await bundle({ cli: 'packages/cli/src/main.ts', index: 'packages/core/src/index.ts' }, path.join(ROOT, 'dist'));

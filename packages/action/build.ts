import { rm } from 'node:fs/promises';
import path from 'node:path';
import { bundle, ROOT } from '../../scripts/bundle.ts';
import { move } from '../core/src/util/files/move.ts';

const dist = path.join(ROOT, 'packages/action/dist');
// Self-hosted runners keep the folder, so a build that is cut short must not pass for a whole one.
const partial = path.join(ROOT, '.tools/action/dist');

await bundle({ action: 'packages/action/src/main.ts' }, partial);
await rm(dist, { recursive: true, force: true });
await move(partial, dist);

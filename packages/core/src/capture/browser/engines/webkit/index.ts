import type { Engine } from '../engine.ts';
import { launchPlaywrightBuild } from '../plain/launch.ts';
import { webkitErrors } from './errors.ts';

export const webkit: Engine = {
  launch: (settings, onNotice, signal) =>
    launchPlaywrightBuild({ name: 'webkit', errors: webkitErrors }, settings, onNotice, signal),
};

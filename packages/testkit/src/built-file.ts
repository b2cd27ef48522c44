// Stands in for core's `builtFile` where a test runs core from its source: the built files are in dist/.
import { fileURLToPath } from 'node:url';

export const builtFile = (name: string): string => fileURLToPath(new URL(`../../../dist/${name}`, import.meta.url));

import { fileURLToPath } from 'node:url';

/** A file that the build puts beside the bundled code: `worker.js`, `injected/…` or `web/…`. */
export const builtFile = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

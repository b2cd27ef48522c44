// What the driver needs to know of the code that joins a test's page.
export { ATTACHED_KEY, LOCATED } from './key.ts';
export type { AttachedAgent, AttachedLayout, AttachSetup } from './main.ts';

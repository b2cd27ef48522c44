export { UserError } from './errors.ts';
export type { OptionsInput } from './options/schema.ts';
export type { ProgressEvent } from './progress.ts';
export type * from './summary.ts';

// What the web pages and `--help` take from core. It loads no Node module and no schema.
export type { ViewerData } from './commands/view/server.ts';
export type { FilePatch } from './model/changed-file.ts';
export type { Origin } from './model/summary.ts';
export { CONFIG_FILE } from './model/defaults.ts';
export type { Decision, Marks, ReviewItem, ReviewRequest, ReviewState } from './model/review.ts';
export { labelsInOrder, VARIANT_AXES } from './model/variant.ts';
export { canBeApproved } from './model/verdict.ts';
export { type Flag, FLAGS } from './options/flags.ts';
export { causeInALine, type CauseWords, describeCause, describeClasses } from './report/cause-wording.ts';
export { type DefectGroup, groupDefects } from './report/defects.ts';
export type { ReportData, ReportRoute } from './report/html.ts';
export type { Paint, Tone } from './report/text/style.ts';
export { UserError } from './util/errors.ts';
export { printable } from './util/printable.ts';
export { kebabCase } from './util/text.ts';
export { VERSION } from './util/version.ts';

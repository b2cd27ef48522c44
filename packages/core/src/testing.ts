// What the matchers need. It is no public interface, and loads no browser.
export { judgeImages } from './commands/compare-images.ts';
export { checkShot, readReference, type ShotCheck } from './commands/tests/check-shot.ts';
export { explainFailure } from './commands/tests/explain-failure.ts';
export { imageShot } from './commands/tests/image-shot.ts';
export { judged, limitsOfTest } from './commands/tests/judge.ts';
export { callOptions, describeValue } from './options/call-options.ts';
export { imageFields } from './options/compare-options.ts';
export { toFormatOf } from './store/images/convert.ts';
export { UserError } from './util/errors.ts';
export { isFile, isInside } from './util/files/paths.ts';
export { writeWhole } from './util/files/write.ts';
export { formatOfName } from './util/image-format.ts';

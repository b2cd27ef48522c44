import path from 'node:path';
import {
  callOptions,
  describeValue,
  explainFailure,
  matchOpenPage,
  type OpenPageRequest,
  type PageCheck,
  pageFields,
  readReference,
  sha256,
  UserError,
  writeWhole,
} from '@difftool/core/testing';
import {
  expect,
  type ExpectMatcherState,
  type Locator,
  type MatcherReturnType,
  type Page,
  test,
} from '@playwright/test';
import { attachShot } from './attachments.ts';
import { ignoresShots, isNewInThisRun, markAsNew, referenceOf, type UpdateRule, updateRuleOf } from './reference.ts';

/** A timeout of 0 means none, but a page that never rests has to be given up at some time. */
const LONGEST_WAIT = 60_000;

const readOptions = callOptions('toMatchShot()', pageFields);

const result = (pass: boolean, message = ''): MatcherReturnType => ({
  pass,
  name: 'toMatchShot',
  message: () => message,
});

export async function toMatchShot(
  this: ExpectMatcherState,
  received: Page | Locator,
  nameOrOptions?: unknown,
  options?: unknown,
): Promise<MatcherReturnType> {
  const info = test.info();
  const subject = subjectOf(received);
  const hasNoName = typeof nameOrOptions === 'object' && !Array.isArray(nameOrOptions) && options === undefined;
  const settings = readOptions(hasNoName ? nameOrOptions : options);
  const file = referenceOf(info, hasNoName ? undefined : nameOrOptions);
  if (ignoresShots(info)) return result(!this.isNot);

  const shown = path.relative('.', file);
  const failure = (...paragraphs: string[]): string =>
    [
      `expect(${subject.locator ? 'locator' : 'page'})${this.isNot ? '.not' : ''}.toMatchShot() failed`,
      ...paragraphs,
    ].join('\n\n');
  const rule: UpdateRule = this.isNot ? { saves: 'none', failsOnNew: true } : updateRuleOf(info);
  const reference = isNewInThisRun(info, file) ? null : await readReference(file);
  const request = {
    ...settings,
    ...subject,
    timeout: (settings.timeout ?? this.timeout) || LONGEST_WAIT,
  } as OpenPageRequest;
  const check = await matchOpenPage(request, { file, reference, saves: rule.saves }, settings);
  const { record, candidate } = check;
  const isNew = record.status === 'added';

  if (this.isNot) {
    await attachShot(info, file, null);
    if (isNew || record.error) return result(true, failure(`There is no sound reference at ${shown} to differ from.`));
    return result(record.passed, failure(`The shot matches ${shown}, and was expected to differ.`));
  }

  const isSaved = candidate !== null && savesUnder(rule, check);
  const passed = isNew ? isSaved && !rule.failsOnNew : isSaved || record.passed;
  if (isSaved && !(reference && Buffer.compare(reference, candidate) === 0)) {
    await writeWhole(file, candidate);
    if (passed) console.log(`${shown} is ${isNew ? 'written' : 'replaced'}.`);
  }
  await attachShot(info, file, asReported(check, reference, { isSaved, passed }));
  if (passed) return result(true);
  if (!isNew)
    return result(
      false,
      failure(explainFailure(record), `Reference: ${shown}\nTo accept the change, run the test with -u.`),
    );
  if (!isSaved) return result(false, failure(`There is no reference at ${shown}. To write it, run the test with -u.`));
  await markAsNew(info, file);
  failSoftly(failure(`There was no reference, so the shot was saved as ${shown}. Look at it, then commit it.`));
  return result(true);
}

function subjectOf(received: unknown): Pick<OpenPageRequest, 'page' | 'locator'> {
  const has = (method: string): boolean => typeof Reflect.get(Object(received), method) === 'function';
  const locator = has('evaluateAll') && has('page') ? (received as Locator) : null;
  if (!locator && !has('mainFrame'))
    throw new UserError(
      `toMatchShot() expected a page or a locator, and got ${describeValue(received)}.`,
      "Write expect(page).toMatchShot('name'). To compare bytes, use compare() from 'difftool'.",
    );
  const page = locator?.page() ?? (received as Page);
  if (!Reflect.has(page, 'requests'))
    throw new UserError('toMatchShot() needs Playwright 1.56 or later.', 'Upgrade @playwright/test.');
  return { page, locator };
}

const savesUnder = ({ saves }: UpdateRule, { record }: PageCheck): boolean =>
  saves === 'all' || (saves === 'failed' && !record.passed) || (saves === 'missing' && record.status === 'added');

/** The check with its test's outcome, and with what `difftool approve` needs. */
function asReported(
  check: PageCheck,
  reference: Uint8Array | null,
  { isSaved, passed }: { isSaved: boolean; passed: boolean },
): PageCheck {
  const { record, candidate } = check;
  if (!candidate || record.status === 'unchanged') return check;
  return {
    ...check,
    record: {
      ...record,
      // A damaged reference that was replaced is no longer an error.
      ...(isSaved && record.error && { status: 'added', error: null }),
      verdict: !passed ? 'fail' : isSaved ? 'warning' : record.verdict,
      passed,
      notes: [...record.notes, ...(isSaved ? ['The test has saved this shot as its reference.'] : [])],
      sha256: { base: reference && sha256(reference), head: sha256(candidate) },
    },
  };
}

const softly = expect.extend({ toHaveHadAReference: (message: string) => ({ pass: false, message: () => message }) });

/** The test goes on, so that one run writes all of its references. */
function failSoftly(message: string): void {
  softly.soft(message).toHaveHadAReference();
}

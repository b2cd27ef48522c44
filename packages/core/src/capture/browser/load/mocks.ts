import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { BrowserContext, Request, Response, Route } from 'playwright-core';
import type { Mock } from '../../../model/mock.ts';
import type { PageRequest } from '../../../model/page-inputs.ts';
import { withoutQuery } from '../../../util/address.ts';
import { UserError } from '../../../util/errors.ts';
import { sha256 } from '../../../util/files/hash.ts';
import { isFile, isInGitFolder, isInside, realPathOf } from '../../../util/files/paths.ts';
import { addressMatcher } from '../requests.ts';

const MARK = 'x-difftool-mock';

/** An error that a mock answers with was asked for, and is no fault of the page's. */
export const isMocked = (response: Response): boolean => MARK in response.headers();

const withMocks = new WeakSet<BrowserContext>();

/** Replaces the mocks of the tab's last visit. The first that matches answers. Gives the set of those that have. */
export async function applyMocks(context: BrowserContext, mocks: Mock[], cwd: string): Promise<ReadonlySet<Mock>> {
  const used = new Set<Mock>();
  if (withMocks.delete(context)) await context.unrouteAll({ behavior: 'ignoreErrors' });
  if (mocks.length === 0) return used;
  const answers = mocks.map((mock) => ({ mock, matches: addressMatcher([mock.url]), response: responseOf(mock, cwd) }));
  const answer = (route: Route, request: Request): Promise<void> => {
    const found = answers.find(({ mock, matches }) => matches(request.url()) && takesMethod(mock, request.method()));
    // A mock that took the page's own place would make both sides equal, whatever had changed.
    if (!found || isThePage(request)) return route.fallback();
    used.add(found.mock);
    return route.fulfill(found.response);
  };
  withMocks.add(context);
  await context.route(
    (url) => answers.some(({ matches }) => matches(url.href)),
    // The page may have gone meanwhile.
    (route, request) => answer(route, request).catch(() => undefined),
  );
  return used;
}

const takesMethod = (mock: Mock, method: string): boolean => (mock.method?.toUpperCase() ?? method) === method;

/** All that decides a mock's answer to a request. Null when none matches. */
export function mockAnswerTo(
  { url, method }: Pick<PageRequest, 'url' | 'method'>,
  mocks: Mock[],
  cwd: string,
): unknown {
  const mock = mocks.find((each) => addressMatcher([each.url])(url) && takesMethod(each, method));
  return mock ? [mock, mock.file && sha256(readFileSync(mockFile(mock.file, cwd)))] : null;
}

/** A misspelt mock would leave its state unchecked. The run's own are not meant for every page. */
export const notesOnMocks = (mocks: Mock[], used: ReadonlySet<Mock>, ofTheRun: Mock[]): string[] =>
  mocks
    .filter((mock) => !used.has(mock) && !ofTheRun.includes(mock))
    .map(({ url }) => `No request matched the mock ${withoutQuery(url)}.`);

const isThePage = (request: Request): boolean =>
  !request.serviceWorker() && request.isNavigationRequest() && request.frame().parentFrame() === null;

function responseOf(
  { json, file, body = '', status = 200, contentType }: Mock,
  cwd: string,
): Parameters<Route['fulfill']>[0] {
  const common = { status, headers: { [MARK]: '1' } };
  if (file !== undefined) return { ...common, contentType, path: mockFile(file, cwd) };
  return json === undefined
    ? { ...common, body, contentType: contentType ?? 'text/plain; charset=utf-8' }
    : { ...common, body: JSON.stringify(json), contentType: contentType ?? 'application/json' };
}

/** A config or saved shots may be a stranger's, and the page that gets the file may be too. */
function mockFile(file: string, cwd: string): string {
  const root = realPathOf(cwd);
  const real = realPathOf(path.resolve(root, file));
  const relative = path.relative(root, real);
  if (!isInside(root, real) || isInGitFolder(relative) || path.basename(real).startsWith('.')) {
    throw new UserError(
      `The mock file ${file} is hidden, or lies outside the working directory.`,
      'Keep it with the project, under a plain name.',
    );
  }
  if (!isFile(real))
    throw new UserError(`There is no mock file ${file}.`, 'Its path starts from the working directory.');
  return real;
}

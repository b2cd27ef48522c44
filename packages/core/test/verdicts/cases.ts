// Small pages with the outcome that each must get under default settings, and a way to run them.
import { difftool, page, scratchFolder, serve } from '@difftool/testkit';

export const prose = (count) => '<p>Seedlings are watered each morning, and sent out by noon.</p>'.repeat(count);
export const panel = (isHead, height = 300) =>
  `<div style="height:${height}px;background:${isHead ? '#b3261e' : '#146c43'}"></div>`;
export const withFrame = (main) =>
  page(
    `<nav style="padding:16px;background:#234;color:#fff">Plants · Orders · Account</nav><main id="main">${main}</main><footer>Closed on Sundays.</footer>`,
  );
export const failing =
  (status, headers = {}) =>
  ({ response }) =>
    void response.writeHead(status, headers);

const TYPES = { css: 'text/css', js: 'text/javascript', svg: 'image/svg+xml' };

/** `page` and each of `files` get `{ isHead, nth, request, response }`, where `nth` counts that side's requests for it from 1. */
function siteOf(cases, isHead) {
  const counts = new Map();
  return serve({
    '*': async (request, response) => {
      const { pathname } = new URL(request.url, 'http://site');
      const [, name, file = ''] = pathname.split('/');
      const answer = file ? cases[name]?.files?.[file] : cases[name]?.page;
      if (answer === undefined) return response.writeHead(404).end();
      counts.set(pathname, (counts.get(pathname) ?? 0) + 1);
      response.setHeader('content-type', TYPES[file.split('.')[1]] ?? 'text/html; charset=utf-8');
      response.end(
        typeof answer === 'string' ? answer : await answer({ isHead, nth: counts.get(pathname), request, response }),
      );
    },
  });
}

/** `listed` is a change that is too small to warn of. */
const outcomeOf = ({ status, verdict }) =>
  status === 'error' ? 'error' : verdict === 'pass' && status !== 'unchanged' ? 'listed' : verdict;

/** Gives what each case got and what it should have, as two objects that must be equal. A case's `says` is a part of its messages or causes. */
export async function runCases(cases, flags = [], env = {}) {
  const [base, head] = await Promise.all([siteOf(cases, false), siteOf(cases, true)]);
  const routes = Object.entries(cases).map(([name, { route }]) => ({ path: `/${name}/`, ...route }));
  const run = await difftool([base.url, head.url, '--config', 'c.json', ...flags], {
    cwd: scratchFolder({ 'c.json': JSON.stringify({ routes }) }),
    env,
  });
  const { summary } = run;
  const got = summary.routes.map((route) => {
    const name = route.route.slice(1, -1);
    const causes = summary.causes
      .filter((cause) => cause.routes.includes(route.route))
      .map((cause) => cause.description);
    const said = [route.error?.message, ...route.notes, ...causes].join('\n');
    const { right, says = '' } = cases[name];
    const isRight = right.split(' ').includes(outcomeOf(route)) && said.includes(says);
    return [name, isRight ? right : `${outcomeOf(route)}: ${said}`];
  });
  return {
    ...run,
    summary,
    got: Object.fromEntries(got),
    wanted: Object.fromEntries(Object.entries(cases).map(([name, { right }]) => [name, right])),
  };
}

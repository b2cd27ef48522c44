// In a public repository anyone can read the comment, the job summary, the log and the artifacts.
import { context } from '@actions/github';
import {
  credentialsFor,
  hasSecretQuery,
  isPasswordField,
  type Options,
  type RouteResult,
  type RouteSpec,
  type Summary,
  withoutSecretQuery,
} from '@difftool/core/internal';
import type { GitHub } from './github/client.ts';
import { payload } from './github/event.ts';
import { input } from './inputs.ts';

const OPENS_NOTHING = /^(accept(-\w+)?|user-agent|referer|dnt|cache-control|x-vercel-skip-toolbar)$/i;

const VERCEL_BYPASS = /^x-vercel-(protection-bypass|set-bypass-cookie)$/i;

export function signsIn(options: Options): boolean {
  const sides = (['base', 'head'] as const).map((side) => credentialsFor(options, side));
  // A bypass that base does without opens only the preview of a public site. Workflows written for
  // microlinkhq/difftool have theirs in `mql.headers`, and count on their pictures too.
  const forPreview = [...options.headHeader.map(({ name }) => name), ...Object.keys(options.mql.headers ?? {})];
  const headerNames = [
    ...credentialsFor(options, 'base').headers.map(({ name }) => name),
    ...forPreview.filter((name) => !VERCEL_BYPASS.test(name)),
  ];
  return (
    options.login !== undefined ||
    sides.some(({ cookies, storageState }) => cookies.length > 0 || storageState !== undefined) ||
    headerNames.some((name) => !OPENS_NOTHING.test(name)) ||
    [options.base, options.head].some(holdsCredentials) ||
    options.routes.some((route) => routeSignsIn(route, options.secrets))
  );
}

const holdsCredentials = (address = ''): boolean => /^https?:\/\/[^/?#]*@/i.test(address) || hasSecretQuery(address);

const routeSignsIn = ({ path, headPath, steps = [] }: RouteSpec, secrets: readonly string[]): boolean =>
  [path, headPath].some(holdsCredentials) ||
  steps.some((step) => 'fill' in step && (isPasswordField(step.fill) || secrets.includes(step.value)));

/** Whether what a run saw after signing in has to stay out of this repository. */
export async function mustWithhold(github: GitHub): Promise<boolean> {
  if (input('publish-private')) return false;
  const isPrivate =
    payload.repository?.private ??
    (await github.rest.repos.get(context.repo).then(
      ({ data }) => data.private,
      () => false,
    ));
  return !isPrivate;
}

export const whyWithheld = ({ tests }: Summary): string =>
  `${tests ? 'These tests may have' : 'This run'} signed in and the repository is public, so ${tests ? 'their' : 'its'} images and page text are not published. To publish them, set \`publish-private: true\`.`;

const routeWithoutPageText = (route: RouteResult): RouteResult => ({
  ...route,
  route: withoutSecretQuery(route.route),
  baseUrl: withoutSecretQuery(route.baseUrl),
  headUrl: withoutSecretQuery(route.headUrl),
  // A folder is named after its route, query and all.
  outDir: null,
  images: { base: null, head: null, diff: null, review: null },
  baseFinalUrl: null,
  headFinalUrl: null,
  notes: [],
  defects: route.defects.map((defect) => ({
    ...defect,
    selector: '(not published)',
    description: `A new defect: ${defect.kind}`,
    causes: [],
  })),
  ignored: route.ignored.map((area) => ({ ...area, selector: '(not published)' })),
  error: route.error && { ...route.error, message: `${route.error.code} on ${route.error.side}` },
});

/** Keeps the routes, the figures and the verdicts. */
export const withoutPageText = (summary: Summary): Summary => ({
  ...summary,
  causes: [],
  notes: summary.notes.map(withoutSecretQuery),
  regressions: summary.regressions.map((entry) => ({ ...entry, route: withoutSecretQuery(entry.route) })),
  routes: summary.routes.map(routeWithoutPageText),
});

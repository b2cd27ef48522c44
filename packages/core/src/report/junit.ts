import path from 'node:path';
import XMLBuilder from 'fast-xml-builder';
import type { RouteResult, Summary } from '../model/summary.ts';
import { namingLabels } from '../model/variant.ts';
import { printable } from '../util/printable.ts';
import { causeInALine } from './cause-wording.ts';
import { describeRoute, formatShare, routeLabel } from './wording.ts';

interface TestCase {
  '@classname': string;
  '@name': string;
  failure?: Problem;
  error?: Problem;
  'system-out'?: string;
}

interface Problem {
  '@message': string;
  '#text': string;
}

// GitLab shows the text and Jenkins the message.
const problem = (message: string): Problem => ({ '@message': plain(message), '#text': plain(message) });

/** A page's text must not pass for an attachment, which Jenkins would publish from anywhere on the machine. */
const plain = (text: string): string => printable(text).replaceAll('[[', '[ [');

/** JUnit XML as GitLab and Jenkins read it. `out` is the output folder as seen from the project's. */
export function renderJunit(summary: Summary, out: string): string {
  const causes = new Map(summary.causes.map((cause) => [cause.id, causeInALine(cause)]));
  const testcase: TestCase[] = [
    ...summary.routes.map((route) => routeCase(route, summary, causes, out)),
    ...summary.gates.map((gate) => ({
      '@classname': 'visual.gates',
      '@name': gate.name,
      ...(gate.ok ? { 'system-out': gate.message } : { failure: problem(gate.message) }),
    })),
    ...summary.problems.map((message, index) => ({
      '@classname': 'visual.run',
      '@name': `problem ${index + 1}`,
      error: problem(message),
    })),
  ];
  const counts = {
    '@tests': testcase.length,
    '@failures': testcase.filter((test) => test.failure).length,
    '@errors': testcase.filter((test) => test.error).length,
  };
  return new XMLBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: '@',
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  }).build({
    '?xml': { '@version': '1.0', '@encoding': 'UTF-8' },
    testsuites: { ...counts, testsuite: { '@name': 'visual', ...counts, testcase } },
  });
}

function routeCase(route: RouteResult, summary: Summary, causes: Map<string, string>, out: string): TestCase {
  const share = formatShare(route);
  const message = [
    ...new Set(route.defects.map(({ description }) => `${description}.`)),
    share === '–' ? '' : `${share} differs:`,
    describeRoute(route),
    ...(route.status === 'added' ? route.notes : []),
  ]
    .join(' ')
    .trim();
  // GitLab shows the first attachment only.
  const images = [route.images.review, route.images.diff, route.images.head, route.images.base].filter(
    (image) => image !== null,
  );
  const output = [
    ...(route.verdict === 'pass' && route.status === 'unchanged'
      ? []
      : images.map((image) => `[[ATTACHMENT|${path.posix.join(out, image)}]]`)),
    ...[
      `${route.verdict}: ${message}`,
      ...new Set(
        [...route.defects, ...route.changes].flatMap((entry) => entry.causes.map((id) => causes.get(id) ?? '')),
      ),
      ...route.notes,
    ].map(plain),
  ];
  return {
    // Jenkins splits a class name at its last dot.
    '@classname': `visual.${namingLabels(route).filter(Boolean).join(' ').replaceAll('.', '_') || 'images'}`,
    '@name': printable(routeLabel(route, summary)),
    ...(route.verdict === 'fail' && { [route.status === 'error' ? 'error' : 'failure']: problem(message) }),
    'system-out': output.join('\n'),
  };
}

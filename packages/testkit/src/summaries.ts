// Parts of a summary, with only the fields that reports and approvals read.
export const routeResult = (fields: object = {}): object => ({
  route: '/',
  viewport: '1280x800',
  colorScheme: 'light',
  locale: 'en-US',
  engine: 'chromium',
  status: 'changed',
  verdict: 'fail',
  diffRatio: 0.25,
  baseSize: { width: 1280, height: 800 },
  headSize: { width: 1280, height: 800 },
  outDir: 'root',
  images: { base: 'root/base.png', head: 'root/head.png', diff: 'root/diff.png', review: 'root/review.png' },
  defects: [],
  changes: [change('f1')],
  ignored: [],
  reused: [],
  notes: [],
  error: null,
  ...fields,
});

export function change(fingerprint: string, kind = 'changed', y = 20): object {
  return { kind, base: null, head: { x: 10, y, width: 30, height: 40 }, pixels: 1200, causes: [], fingerprint };
}

export const summaryWith = (routes: object[], fields: object = {}): object => ({
  base: 'https://shop.test',
  head: 'http://localhost:3000',
  provider: 'browser',
  threshold: 0.001,
  warningThreshold: 0.02,
  pixelThreshold: 0.1,
  aligned: true,
  verdict: 'fail',
  passed: false,
  exitCode: 1,
  counts: { pass: 0, warning: 0, fail: routes.length },
  routes,
  problems: [],
  notes: [],
  causes: [],
  drift: [],
  gates: [],
  regressions: [],
  ...fields,
});

/** Kept apart from the schema so that `--help` can show them without loading it. */
export const DEFAULTS = {
  out: './diff-output',
  threshold: 0.001,
  warningThreshold: 0.02,
  pixelThreshold: 0.1,
  defects: 'fail',
  provider: 'auto',
  timeout: 30,
  wait: 0,
  viewport: '1280x800',
  colorScheme: 'light',
  locale: 'en-US',
  engine: 'chromium',
  timezone: 'UTC',
  maxRoutes: 1000,
  maxPerPattern: 3,
  overwrite: 'false',
} as const;

export const CONFIG_FILE = 'microlink-difftool.json';

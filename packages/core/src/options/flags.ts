// How each option is written and described. Plain data, so that `--help` need not load the schema.
import { DEFAULTS } from '../model/defaults.ts';
import type { OptionName } from './schema.ts';

export interface Flag {
  group: string;
  /** As commander writes it. Absent for a switch. */
  value?: string;
  repeats?: true;
  description: string;
}

type Row = [value: string, description: string];

/** A value that ends in `...` repeats. */
function group<Name extends string>(title: string, rows: Record<Name, Row>): Record<Name, Flag> {
  const flags = Object.entries<Row>(rows).map(([name, [value, text]]) => {
    const repeats = value.endsWith('...');
    const extras = [
      repeats && 'repeats',
      name in DEFAULTS && `default: ${DEFAULTS[name as keyof typeof DEFAULTS]}`,
    ].filter(Boolean);
    const description = extras.length > 0 ? `${text} (${extras.join('; ')})` : text;
    return [
      name,
      { group: title, description, ...(value && { value: value.replace('...', '') }), ...(repeats && { repeats }) },
    ];
  });
  return Object.fromEntries(flags) as Record<Name, Flag>;
}

/** `login` has no flag: its steps belong in the config file. */
export const FLAGS: Record<Exclude<OptionName, 'login'>, Flag> = {
  ...group('Sides', {
    base: ['<side>', 'What to compare against, such as production'],
    head: ['<side>', 'What to check, such as a preview'],
    baseline: ['<dir|file>', 'In place of --base: references that may be written'],
    overwrite: ['<mode>', 'When to replace references: false, true or aboveVariation'],
    allowPrivateUrls: ['', 'Let a remote image come from a private address'],
  }),
  ...group('Building both sides', {
    against: ['<ref>', 'Build the work tree, and the commit at which it branched from this ref, and compare them'],
    build: ['<command>', "How to build; without it, from the project's files"],
    dist: ['<dir>', 'Where the build puts the site; without it, where it wrote index.html'],
    start: ['<command>', 'How to serve the build, on the port in PORT'],
  }),
  ...group('Cache', {
    cacheDir: ['<dir>', "Where shots and builds are remembered; without it, in the user's cache folder"],
    noCache: ['', 'Remember and reuse nothing'],
  }),
  ...group('Routes', {
    routes: ['<route>...', 'A path, a JSON array, or one on each line; without it, / or all pages of a built site'],
    sitemap: ['[url|file]', "Find routes in the sides' sitemaps, or in this one"],
    crawl: ['', 'Find routes by following links'],
    storybook: ['', "Take a Storybook's stories as the routes"],
    include: ['<glob>...', 'Keep only the routes that match'],
    exclude: ['<glob>...', 'Leave out the routes that match'],
    maxRoutes: ['<n>', 'The most routes to find'],
    maxPerPattern: ['<n>', 'The most found routes of one pattern, such as /customers/N'],
    spa: ['', "Answer unknown routes with a built site's index.html; without it, when that is an app's empty shell"],
    mount: ['<path>', 'Serve a built site under this path, such as /docs'],
  }),
  ...group('Verdicts', {
    threshold: ['<ratio>', 'A route passes at or below this share: 0.005, 0.5%, strict, default or loose'],
    warningThreshold: ['<ratio>', 'A route warns at or below this share, and fails above it'],
    pixelThreshold: ['<0..1>', "How far a pixel's colour may differ"],
    noAlign: ['', 'Compare position for position, without following shifts'],
    defects: ['<verdict>', 'What a new defect, such as text that is cut off, makes of its route: fail, warning or off'],
    sweep: ['', 'Also look for new defects at every width from 320 to 1440 px'],
  }),
  ...group('Capture', {
    provider: ['<name>', 'What takes the shots: auto, browser or microlink'],
    mql: ['<json>', 'Microlink options; the browser honours the common ones too'],
    browser: ['<path|url>', 'A Chromium-family program, or the address of a running one'],
    concurrency: ['<n>', 'Pages at once; without it, from the cores'],
    timeout: ['<seconds>', 'The most time for one page'],
    wait: ['<seconds>', 'How long to wait for a side to come up'],
    viewport: ['<size>...', 'WxH, WxH@2, desktop, tablet or mobile'],
    colorScheme: ['<scheme>...', 'light or dark'],
    locale: ['<tag>...', "The browser's language"],
    engine: ['<name>...', 'chromium, firefox or webkit'],
    timezone: ['<zone>', "The pages' time zone"],
    now: ['<time>', "Where the pages' clock starts; without it, the run's start or a saved side's"],
    mask: ['<selector>...', 'Paint over an element, and leave it out of the count'],
    hide: ['<selector>...', 'Take an element out of the layout'],
    element: ['<selector>', 'Capture only this element'],
    block: ['<glob>...', 'Refuse requests to addresses that match'],
    mocks: ['<json>...', 'Fixed answers to requests, such as {"url": "/api/orders", "json": []}'],
    keepOverlays: ['', 'Leave consent dialogs and chat launchers in'],
    noAutoIgnore: ['', 'Count what differs from load to load too'],
  }),
  ...group('Signing in', {
    header: ['<name: value>...', "A header for both sides' own origins"],
    baseHeader: ['<name: value>...', 'A header for base alone'],
    headHeader: ['<name: value>...', 'A header for head alone'],
    cookie: ['<name=value>...', 'A cookie for both sides'],
    baseCookie: ['<name=value>...', 'A cookie for base alone'],
    headCookie: ['<name=value>...', 'A cookie for head alone'],
    storageState: ['<file>', 'A Playwright storage state for both sides'],
    baseStorageState: ['<file>', 'A storage state for base alone'],
    headStorageState: ['<file>', 'A storage state for head alone'],
  }),
  ...group('Gates and history', {
    maxDiff: ['<percent>', '--warning-threshold in percent, printed as a gate'],
    maxChanges: ['<n>', 'Fail when more routes than this are anything but unchanged'],
    failOn: ['<list>...', 'Also fail on warning, changed, size-changed, added or removed'],
    previous: ['<file>', 'The history to compare with; without it, history.json in --out'],
    persistSummary: ['<file>', 'Where to keep the history'],
    noHistory: ['', 'Neither read nor write history'],
    failOnRegression: ['', 'Fail when a route differs more than it did before'],
  }),
  ...group('Output', {
    out: ['<dir>', 'The output folder'],
    images: ['<which>', 'Which routes get image files: all, changed or none; without it, changed for folders of shots'],
    json: ['', 'Print the summary alone'],
    quiet: ['', 'Print errors only'],
    verbose: ['', 'List every shot and cause, and where each change lies'],
    md: ['<file|->', 'Write a Markdown report'],
    junit: ['<file|->', 'Write a JUnit report'],
    text: ['<file|->', 'Write a plain text report'],
    linkBase: ['<url>', "Where the output folder will be published, for the Markdown's links"],
    github: ['', 'Print GitHub annotations, and append Markdown to the job summary'],
    zip: ['[file.zip]', 'Pack the output folder into report.zip, or into this file'],
    shard: ['<i/n>', 'Do one part of the run, for `difftool merge` to join'],
  }),
};

# Generated from packages/action/metadata.ts.
name: difftool
description: Compare a pull request with production, and comment with what changed, where and why.
branding:
  icon: eye
  color: purple
runs:
  using: node24
  main: packages/action/bin/action.js
inputs:
  base:
    description: 'What to compare against, such as production.'
  head:
    description: 'What to check: an address, a folder, or HOST[:project][/prefix] with HOST one of vercel, netlify, cloudflare and render.'
  against:
    description: 'The branch to compare with, such as main. Both sides are built. On a pull request, base is the first parent of its merge commit.'
  build:
    description: "How to build; without it, from the project's files."
  dist:
    description: 'Where the build puts the site; without it, where it wrote index.html.'
  start:
    description: 'How to serve the build, on the port in PORT.'
  cache-dir:
    description: "Where shots and builds are remembered; without it, in the user's cache folder."
  no-cache:
    description: 'Remember and reuse nothing (true or false).'
  routes:
    description: 'A path, a JSON array, or one on each line; without it, / or all pages of a built site (one a line).'
  spa:
    description: "Answer unknown routes with a built site's index.html; without it, when that is an app's empty shell (true or false)."
  mount:
    description: 'Serve a built site under this path, such as /docs.'
  out:
    description: "The output folder. Default: a new one in the runner's temporary folder."
  images:
    description: 'Which routes get image files: all, changed or none; without it, changed for folders of shots.'
  json:
    description: 'Print the summary alone (true or false).'
  quiet:
    description: 'Print errors only (true or false).'
  verbose:
    description: 'List every shot and cause, and where each change lies (true or false).'
  threshold:
    description: 'A route passes at or below this share: 0.005, 0.5%, strict, default or loose (default: 0.001).'
  warning-threshold:
    description: 'A route warns at or below this share, and fails above it (default: 0.05).'
  pixel-threshold:
    description: "How far a pixel's colour may differ (default: 0.1)."
  no-align:
    description: 'Compare position for position, without following shifts (true or false).'
  defects:
    description: 'What a new defect, such as text that is cut off, makes of its route: fail, warning or off (default: fail).'
  sweep:
    description: 'Also look for new defects at every width from 320 to 1440 px (true or false).'
  provider:
    description: 'What takes the shots: auto, browser or microlink (default: auto).'
  mql:
    description: 'Microlink options; the browser honours the common ones too.'
  browser:
    description: 'A Chromium-family program, or the address of a running one.'
  concurrency:
    description: 'Pages at once; without it, from the cores.'
  timeout:
    description: 'The most time for one page (default: 30).'
  wait:
    description: 'How long to wait for a side to come up (default: 0).'
  viewport:
    description: 'WxH, WxH@2, desktop, tablet or mobile (one a line; default: 1280x800).'
  color-scheme:
    description: 'light or dark (one a line; default: light).'
  locale:
    description: "The browser's language (one a line; default: en-US)."
  engine:
    description: 'chromium, firefox or webkit (one a line; default: chromium).'
  timezone:
    description: "The pages' time zone (default: UTC)."
  now:
    description: "Where the pages' clock starts; without it, the run's start or a saved side's."
  mask:
    description: 'Paint over an element, and leave it out of the count (one a line).'
  hide:
    description: 'Take an element out of the layout (one a line).'
  element:
    description: 'Capture only this element.'
  block:
    description: 'Refuse requests to addresses that match (one a line).'
  mocks:
    description: 'Fixed answers to requests, such as {"url": "/api/orders", "json": []} (one a line).'
  keep-overlays:
    description: 'Leave consent dialogs and chat launchers in (true or false).'
  no-auto-ignore:
    description: 'Count what differs from load to load too (true or false).'
  header:
    description: "A header for both sides' own origins (one a line)."
  base-header:
    description: 'A header for base alone (one a line).'
  head-header:
    description: 'A header for head alone (one a line).'
  cookie:
    description: 'A cookie for both sides (one a line).'
  base-cookie:
    description: 'A cookie for base alone (one a line).'
  head-cookie:
    description: 'A cookie for head alone (one a line).'
  storage-state:
    description: 'A Playwright storage state for both sides.'
  base-storage-state:
    description: 'A storage state for base alone.'
  head-storage-state:
    description: 'A storage state for head alone.'
  login:
    description: 'JSON with path and steps: a sign-in that runs once on each side.'
  sitemap:
    description: "Find routes in the sides' sitemaps, or in this one."
  crawl:
    description: 'Find routes by following links (true or false).'
  storybook:
    description: "Take a Storybook's stories as the routes (true or false)."
  include:
    description: 'Keep only the routes that match (one a line).'
  exclude:
    description: 'Leave out the routes that match (one a line).'
  max-routes:
    description: 'The most routes to find (default: 1000).'
  max-per-pattern:
    description: 'The most found routes of one pattern, such as /customers/N (default: 3).'
  baseline:
    description: 'In place of base: references that may be written.'
  overwrite:
    description: 'When to replace references: false, true or aboveVariation (default: false).'
  allow-private-urls:
    description: 'Let a remote image come from a private address (true or false).'
  max-diff:
    description: 'warning-threshold in percent, printed as a gate.'
  max-changes:
    description: 'Fail when more routes than this are anything but unchanged.'
  fail-on:
    description: 'Also fail on warning, changed, size-changed, added or removed (one a line).'
  previous:
    description: 'The history to compare with. fail-on-regression needs it.'
  persist-summary:
    description: 'Where to keep the history.'
  no-history:
    description: 'Neither read nor write history (true or false).'
  fail-on-regression:
    description: 'Fail when a route differs more than it did before (true or false).'
  md:
    description: 'Write a Markdown report.'
  junit:
    description: 'Write a JUnit report.'
  text:
    description: 'Write a plain text report.'
  link-base:
    description: "Where the output folder will be published, for the Markdown's links."
  github:
    description: 'Set it to false for no job summary and no annotation of the result.'
  zip:
    description: 'Pack the output folder into report.zip, or into this file.'
  shard:
    description: 'Do one part of the run, such as 2/5, and upload it as an artifact for a later step with merge. No comment is posted.'
  config:
    description: 'The config file. Default: microlink-difftool.json, but none under pull_request_target and workflow_run.'
  microlink-api-key:
    description: 'A Microlink API key. With one, Microlink captures public sites.'
  s3-config:
    description: 'JSON with accessKeyId, secretAccessKey and bucket, and optionally endpoint, region, forcePathStyle, sessionToken and presignedTtlSeconds. Without it, the output goes up as a workflow artifact.'
  presigned-ttl-seconds:
    description: 'How long the links into the bucket work. Default: presignedTtlSeconds in s3-config, else 86400.'
  working-directory:
    description: 'The folder that paths, the config file and against start from, such as a package of a monorepo.'
  pr-number:
    description: 'The pull request to comment on. Default: from the event.'
  sha:
    description: 'The commit that head shows. Default: from the event.'
  comment-marker:
    description: 'The first line of the comment. Another marker gives another comment, with its own files. Default: <!-- microlink-difftool -->'
  provider-timeout:
    description: 'Seconds to wait for a preview. Default: 600'
  provider-interval:
    description: 'Seconds between looks for a preview. Default: 10'
  approve-label:
    description: 'The label that accepts the changes shown. Default: visual-approved'
  publish-private:
    description: 'In a public repository, publish images and page text from a run that signed in. Default: false'
  merge:
    description: 'Join shards in place of comparing: their folders, one a line, or a folder that holds them.'
  token:
    description: 'The token for the GitHub API. It wins over github-token.'
  github-token:
    description: "The token for the GitHub API. Default: the workflow's."
    default: '${{ github.token }}'
  viewport-width:
    description: 'Use viewport, such as 1440x900.'
    deprecationMessage: 'Use viewport, such as 1440x900.'
  viewport-height:
    description: 'Use viewport, such as 1440x900.'
    deprecationMessage: 'Use viewport, such as 1440x900.'
  upstash-blob-token:
    description: 'Not supported. Use s3-config, or run with no bucket.'
    deprecationMessage: 'Not supported. Use s3-config, or run with no bucket.'
  vercel-blob-token:
    description: 'Not supported. Use s3-config, or run with no bucket.'
    deprecationMessage: 'Not supported. Use s3-config, or run with no bucket.'
outputs:
  verdict:
    description: 'pass, warning or fail; skipped when there was nothing to compare. Accepted changes are a pass.'
  passed:
    description: 'true unless the verdict is fail.'
  summary-json:
    description: 'The path of summary.json. Empty when there is none.'
  exit-code:
    description: '0, 1 for a failing verdict, or 2 for a run that broke.'
  report-url:
    description: 'The report in the bucket, or else the artifact that holds it. Empty when nothing was uploaded.'
  accepted-by:
    description: 'Who accepted the changes with the label. Empty when nobody has.'

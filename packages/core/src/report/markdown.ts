// The one renderer behind the pull request comment, the job summary and `--md`.
import type { Summary } from '../model/summary.ts';
import { isQuiet } from '../model/verdict.ts';
import { RUN_FILES } from '../store/output/names.ts';
import { defectTable } from './markdown/defects.ts';
import { code, link, paragraphs } from './markdown/inline.ts';
import { type AddressOf, pictures, routeTable, unchangedList, VERDICT_ICONS } from './markdown/routes.ts';
import {
  type AddressOfOrigin,
  causeTable,
  driftList,
  gateList,
  method,
  problemList,
  regressionBanner,
  routeNotes,
  runNotes,
} from './markdown/sections.ts';
import { headline, worstFirst } from './wording.ts';

/** GitHub refuses a step's summary above 1 MiB, and GitLab a note above a million characters. */
const MAX_MARKDOWN_BYTES = 1_000_000;

export interface MarkdownOptions {
  /** What goes before each file's path in the output folder: an address or a relative folder. Default: nothing. */
  linkBase?: string;
  /** In place of `linkBase`, for files that have an address each. */
  addressOf?: AddressOf;
  /** Links each cause to its line in the sources. */
  addressOfOrigin?: AddressOfOrigin;
  /** Markdown that replaces the heading's text. */
  title?: string;
  /** Paragraphs of Markdown to put under the heading. */
  intro?: string[];
  /** Paragraphs of Markdown to put under the routes. */
  outro?: string[];
  /** Lists are cut, least important entries first, until the text fits. Default: `MAX_MARKDOWN_BYTES`. */
  maxBytes?: number;
}

export function renderMarkdown(summary: Summary, options: MarkdownOptions = {}): string {
  const { addressOf = under(options.linkBase), maxBytes = MAX_MARKDOWN_BYTES } = options;
  const changed = worstFirst(summary.routes.filter((route) => !isQuiet(route)));
  const unchanged = summary.routes.filter(isQuiet);
  const report = addressOf(RUN_FILES.report);
  const sides = `Base ${code(summary.base)}, head ${code(summary.head)}.`;

  const render = (most: number): string =>
    paragraphs(
      regressionBanner(summary, most),
      `## ${options.title ?? `${VERDICT_ICONS[summary.verdict]} ${headline(summary)}`}`,
      ...(options.intro ?? []),
      problemList(summary, most),
      defectTable(summary, most, addressOf),
      gateList(summary),
      driftList(summary, most),
      causeTable(summary, most, options.addressOfOrigin),
      routeTable(summary, changed, most, addressOf),
      pictures(summary, changed, most, addressOf),
      ...(options.outro ?? []),
      runNotes(summary, most),
      unchangedList(summary, unchanged, most),
      routeNotes(summary, most),
      method(summary, most),
      `${sides}${report ? ` ${link('Open the full report', report)}.` : ''}\n`,
    );
  return longestThatFits(render, maxBytes);
}

function under(linkBase = ''): AddressOf {
  const [, folder = '', query = ''] = /^([^?#]*)(\?[^#]*)?/.exec(linkBase) ?? [];
  const prefix = folder === '' || folder.endsWith('/') ? folder : `${folder}/`;
  // GitLab sends a raw page as a download. Its route `file` shows one, along with the images beside it.
  const forPages = prefix.replace(/(\/jobs\/\d+\/artifacts)\/raw\//, '$1/file/');
  return (file) =>
    (file.endsWith('.html') ? forPages : prefix) + file.split('/').map(encodeURIComponent).join('/') + query;
}

/** Finds the most entries per list that fit, by growing and then halving, so the work is bounded by `maxBytes`. */
function longestThatFits(render: (most: number) => string, maxBytes: number): string {
  let best = render(0);
  let [fits, tooMany] = [0, Infinity];
  while (tooMany - fits > 1) {
    const most = tooMany === Infinity ? Math.max(64, fits * 4) : Math.floor((fits + tooMany) / 2);
    const text = render(most);
    if (text === best && tooMany === Infinity) break;
    if (Buffer.byteLength(text) > maxBytes) tooMany = most;
    else [fits, best] = [most, text];
  }
  return best;
}

// Sites that nobody here wrote, fetched once into the ignored `.tools` folder, with their outside links cut.
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const SITES = fileURLToPath(new URL('../../../.tools/sites', import.meta.url));

export const PYTHON_DOCS_SOURCE = '/usr/share/doc/python3.11/html';

/** Twenty pages of the Python documentation, from one screen to about 12,000 px. */
export const PYTHON_DOCS_ROUTES = [
  '/index.html',
  '/about.html',
  '/bugs.html',
  '/copyright.html',
  '/tutorial/index.html',
  '/tutorial/appetite.html',
  '/tutorial/interpreter.html',
  '/tutorial/inputoutput.html',
  '/tutorial/errors.html',
  '/tutorial/venv.html',
  '/library/bisect.html',
  '/library/copy.html',
  '/library/glob.html',
  '/library/heapq.html',
  '/library/json.html',
  '/library/keyword.html',
  '/library/queue.html',
  '/library/shlex.html',
  '/howto/sorting.html',
  '/faq/general.html',
];

/** Debian's python3.11-doc. Treat the folder as read-only. */
export const pythonDocs = (): string =>
  prepared('python-docs', (scratch) => {
    if (!existsSync(PYTHON_DOCS_SOURCE)) throw new Error('Install the Debian package python3.11-doc.');
    execFileSync('cp', ['-RL', PYTHON_DOCS_SOURCE, path.join(scratch, 'site')]);
    return path.join(scratch, 'site');
  });

/** A site template from npm, such as `startbootstrap-creative@7.0.7`. Treat the folder as read-only. */
export const npmSite = (spec: string, folderInPackage = 'dist'): string =>
  prepared(spec.replace(/\W+/g, '-'), (scratch) => {
    const tarball = execFileSync('npm', ['pack', '--silent', '--ignore-scripts', spec], {
      cwd: scratch,
      encoding: 'utf8',
    });
    execFileSync('tar', ['-xzf', tarball.trim()], { cwd: scratch });
    return path.join(scratch, 'package', folderInPackage);
  });

export const creativeSite = (): string => npmSite('startbootstrap-creative@7.0.7');
export const resumeSite = (): string => npmSite('startbootstrap-resume@7.0.6');

/** Copies a site into `folder` and rewrites the named files. */
export function editedCopy(site: string, folder: string, edits: Record<string, (content: string) => string>): string {
  cpSync(site, folder, { recursive: true });
  for (const [name, edit] of Object.entries(edits)) rewrite(path.join(folder, name), edit);
  return folder;
}

function rewrite(file: string, edit: (content: string) => string): void {
  writeFileSync(file, edit(readFileSync(file, 'utf8')));
}

export function prepared(name: string, fetchInto: (scratch: string) => string): string {
  const folder = path.join(SITES, name);
  if (existsSync(folder)) return folder;
  mkdirSync(SITES, { recursive: true });
  const scratch = mkdtempSync(path.join(SITES, 'partial-'));
  try {
    const site = fetchInto(scratch);
    for (const file of readdirSync(site, { recursive: true, encoding: 'utf8' })) {
      if (/\.(html|css)$/.test(file)) rewrite(path.join(site, file), withoutOutsideLinks);
    }
    // Another test may have been quicker.
    if (!existsSync(folder)) renameSync(site, folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return folder;
}

const withoutOutsideLinks = (source: string): string =>
  source
    .replace(/<link\b[^>]*\bhref=["'](https?:)?\/\/[^>]*>/gi, '')
    .replace(/<script\b[^>]*\bsrc=["'](https?:)?\/\/[^>]*>\s*<\/script>/gi, '')
    .replace(/@import\s+url\(\s*["']?(https?:)?\/\/[^)]*\)\s*;/gi, '')
    .replace(/url\(\s*["']?(https?:)?\/\/[^)]*\)/gi, 'none')
    .replace(/(<[a-z][^<>]*?\s)(?:src|srcset|poster)=(["'])(?:https?:)?\/\/.*?\2/gi, '$1')
    .replace(/(<(?:a|form)\b[^<>]*?\s(?:href|action)=)(["'])(?:https?:)?\/\/.*?\2/gi, '$1"#"');

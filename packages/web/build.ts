import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const SOURCE = fileURLToPath(new URL('src', import.meta.url));

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'%3E%3Crect x='2' y='2' width='14' height='14' rx='4' fill='%236366f1'/%3E%3Crect x='8' y='8' width='14' height='14' rx='4' fill='%23e11d9c' opacity='.85'/%3E%3C/svg%3E";

interface Bundle {
  script: string;
  styles: string;
}

async function bundle(entry: string, define: Record<string, string> = {}): Promise<Bundle> {
  const { outputFiles } = await build({
    entryPoints: [path.join(SOURCE, entry)],
    outdir: SOURCE,
    write: false,
    bundle: true,
    minify: true,
    target: 'es2022',
    jsx: 'automatic',
    jsxImportSource: 'preact',
    define,
    logLevel: 'warning',
  });
  const text = (extension: string): string => outputFiles.find((file) => file.path.endsWith(extension))?.text ?? '';
  return { script: text('.js'), styles: text('.css') };
}

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** One file with everything in it, so that it works under any path and from disk. Core fills in the data element. */
function page(title: string, { script, styles }: Bundle, allowed: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; base-uri 'none'; script-src ${hashOf(script)}; style-src ${hashOf(styles)}; ${allowed}">
<title>${title}</title>
<link rel="icon" href="${ICON}">
<style>${styles}</style>
<div id="app"><p>This page needs JavaScript. If the server that hosts it blocks scripts, download its folder and open it from disk.</p></div>
<script id="data" type="application/json"></script>
<script>${script}</script>
</html>
`;
}

export async function viewerPage(): Promise<string> {
  const worker = await bundle('viewer/worker.ts');
  const viewer = await bundle('viewer/main.tsx', { WORKER_SOURCE: JSON.stringify(worker.script) });
  const sources = 'http: https: data: blob:';
  return page('difftool viewer', viewer, `img-src ${sources}; connect-src ${sources}; worker-src blob:`);
}

const reportPage = async (): Promise<string> =>
  page(
    'difftool report',
    await bundle('report/main.tsx'),
    "img-src 'self' file: http: https: data: blob:; connect-src 'self'",
  );

/** Writes the viewer, as `viewer/index.html`, and the report's template. */
export async function buildWeb(outdir: string): Promise<void> {
  const [viewer, report] = await Promise.all([viewerPage(), reportPage()]);
  await mkdir(path.join(outdir, 'viewer'), { recursive: true });
  await writeFile(path.join(outdir, 'viewer/index.html'), viewer);
  await writeFile(path.join(outdir, 'report.html'), report);
}

import { readFile } from 'node:fs/promises';
import { builtFile } from '../util/built-file.ts';

const DATA_TAG = '<script id="data" type="application/json">';

/** One of the pages that packages/web builds, with its data filled in. */
export async function webPage(name: 'report.html' | 'viewer/index.html', data: unknown): Promise<string> {
  const template = await readFile(builtFile(`web/${name}`), 'utf8');
  const at = template.indexOf(DATA_TAG) + DATA_TAG.length;
  // Without a "<", no text can close the element or open a comment.
  return template.slice(0, at) + JSON.stringify(data).replaceAll('<', '\\u003c') + template.slice(at);
}

/** The URL of a file, relative to a page in the folder that `filePath` starts from. */
export const relativeAddress = (filePath: string): string =>
  `./${filePath.split('/').map(encodeURIComponent).join('/')}`;

import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';

/** The workspace's packages are not published, so their declarations have to name each other by path. */
export async function linkTypes(folder: string): Promise<void> {
  const files = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith('.d.ts'));
  for (const file of files.map((name) => path.join(folder, name))) {
    const text = await readFile(file, 'utf8');
    const linked = text.replace(/(['"])@difftool\/(\w+)(?:\/(\w+))?\1/g, (_, quote, name: string, entry = 'index') => {
      const target = path.join(folder, 'packages', name, 'src', entry === 'node' ? 'node/index' : entry);
      return `${quote}./${path.relative(path.dirname(file), target).replaceAll(path.sep, '/')}.js${quote}`;
    });
    if (linked !== text) await writeFile(file, linked);
  }
}

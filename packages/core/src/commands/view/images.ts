import path from 'node:path';
import { listFiles } from '../../util/files/walk.ts';

// No SVG: opened by itself, one would run its scripts with the server's origin.
export const isImage = (file: string): boolean => /\.(png|jpe?g|webp|gif|avif)$/i.test(file);

export const listImages = (folder: string): string[] =>
  listFiles(folder, path.join(folder, 'node_modules')).files.filter(isImage);

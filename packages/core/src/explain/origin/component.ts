import { type EditedLine, textOf } from './edited-lines.ts';

const TOP_LEVEL = /^(?:export\s+)?(?:default\s+)?(?:async\s+)?(?:function\*?|class|const|let|var)\s+([\w$]+)/;
const isComponentName = (name = ''): boolean => /^[A-Z]\w*[a-z]/.test(name);

/** `Card` of `Card.vue` and `Card.module.css`. */
export function componentOfFile(file: string): string | null {
  const stem = /([^/.]+)\.(?:module\.\w+|vue|svelte|astro|[jt]sx)$/.exec(file)?.[1];
  return stem && isComponentName(stem) ? stem : null;
}

/** The component that a line is a part of. */
export function componentAt(line: EditedLine): string | null {
  if (!/\.[cm]?[jt]sx?$/.test(line.file)) return componentOfFile(line.file);
  const name = [textOf(line), ...line.above()].map((text) => TOP_LEVEL.exec(text)?.[1]).find(Boolean);
  return name && isComponentName(name) ? name : componentOfFile(line.file);
}

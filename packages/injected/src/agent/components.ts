// Development builds of frameworks leave on each element what made it. Only the page's own world can see that.
import type { Component } from '../snapshot/format.ts';
import { endOfPath } from '../source-path.ts';

interface ReactNode {
  type?: { displayName?: string; name?: string };
  /** Of a server component. */
  name?: string;
  _debugOwner?: ReactNode | null;
  /** Until React 18. */
  _debugSource?: { fileName: string };
  _debugStack?: { stack?: string };
}

interface Marked {
  __vueParentComponent?: { type: { __file?: string; __name?: string } };
  __svelte_meta?: { loc?: { file: string } };
}

const MOST_OWNERS = 30;
const IS_A_CHUNK = /[/.]_?next\/|bundle\.js/;

/** The first frame of the stack is React's own, and the second is the code that wrote the element. */
const fileOf = (node: ReactNode): string | undefined =>
  node._debugSource?.fileName ?? node._debugStack?.stack?.match(/\w+:\/\/\S+?(?=:\d+:\d+\)?$)/gm)?.[1];

/** The nearest owner that is not a library's. */
function madeByReact(element: Element): { name?: string; file?: string } | undefined {
  const key = Object.keys(element).find((name) => name.startsWith('__reactFiber$'));
  let node = key && (element as unknown as Record<string, ReactNode | null | undefined>)[key];
  for (let depth = 0; node && node._debugOwner && depth < MOST_OWNERS; depth++, node = node._debugOwner) {
    const [file, owner] = [fileOf(node), node._debugOwner];
    if (file && !file.includes('node_modules'))
      return { name: owner.type?.displayName ?? owner.type?.name ?? owner.name, file };
  }
  return undefined;
}

function componentOf(element: Element & Marked): Component | undefined {
  const vue = element.__vueParentComponent?.type;
  const marked = vue?.__file ?? element.__svelte_meta?.loc?.file ?? element.getAttribute('data-astro-source-file');
  const { name, file } = marked ? { name: vue?.__name, file: marked } : (madeByReact(element) ?? {});
  if (typeof file !== 'string') return undefined;
  return { name: typeof name === 'string' ? name : null, file: IS_A_CHUNK.test(file) ? null : endOfPath(file) };
}

/** By the element's place in the document. Empty for a production build. */
export function components(): Record<number, Component> {
  const found: Record<number, Component> = {};
  document.querySelectorAll('*').forEach((element, at) => {
    const component = componentOf(element);
    if (component) found[at] = component;
  });
  return found;
}

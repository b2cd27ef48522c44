// Where a pinned element lies among the content that scrolls, going by a grid of points on the screen.
import * as dom from './dom.ts';
import { override, type Pseudo } from './overrides.ts';

const STEPS = [0.1, 0.3, 0.5, 0.7, 0.9];

function stacksAt(element: HTMLElement, pseudo: Pseudo): { above: Element[]; below: Element[] }[] {
  const box = pseudo ? new DOMRect(0, 0, innerWidth, innerHeight) : element.getBoundingClientRect();
  const root = element.getRootNode() as Document | ShadowRoot;
  const isContent = (other: Element): boolean => !other.contains(element) && !dom.isPinned(other);
  const undo =
    getComputedStyle(element, pseudo).pointerEvents === 'none' &&
    override(element, { 'pointer-events': 'auto' }, pseudo);
  const stacks = STEPS.flatMap((x) =>
    STEPS.map((y) => root.elementsFromPoint(box.x + x * box.width, box.y + y * box.height)),
  );
  if (undo) undo();
  return stacks
    .filter((stack) => stack.includes(element))
    .map((stack) => ({
      above: stack.slice(0, stack.indexOf(element)).filter(isContent),
      below: stack.slice(stack.indexOf(element)).filter(isContent),
    }));
}

function hasBackground(element: Element): boolean {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  return backgroundImage !== 'none' || !/^rgba|\//.test(backgroundColor);
}

/** Some of the content is in front of it, and no text or picture is behind it. */
export function isBehindContent(element: HTMLElement, pseudo: Pseudo): boolean {
  const stacks = stacksAt(element, pseudo);
  return stacks.some(({ above }) => above.length > 0) && !stacks.some(({ below }) => below.some(dom.showsContent));
}

/** At every point, content with a background is in front of it. */
export function isCovered(element: HTMLElement): boolean {
  const stacks = stacksAt(element, '');
  return stacks.length > 0 && stacks.every(({ above }) => above.some(hasBackground));
}

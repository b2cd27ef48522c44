import type { Box } from '../../../summary.ts';

export interface Dom {
  /** The document and every shadow root in it. */
  roots(): (Document | ShadowRoot)[];
  /** Hears of an event on any element before the page does, also of one that stays inside its shadow root. */
  listen(name: string, listener: (event: Event) => void): void;
  /** The matches in the document and in each shadow root. */
  all(selector: string, roots?: (Document | ShadowRoot)[]): HTMLElement[];
  /** The element and those around it, out of shadow roots too. */
  lineage(element: Element): HTMLElement[];
  /** Sets styles that beat the page's own. */
  force(element: ElementCSSInlineStyle, styles: Record<string, string>): void;
  isShown(element: Element): boolean;
  /** Whether it is a picture or a control, or has text of its own. */
  showsContent: (element: Element) => boolean;
  /** Whether it stays on the screen when the page scrolls. */
  isPinned(element: Element): boolean;
  /** From the document's top left, in CSS pixels. */
  boxOf(rectangle: DOMRect): Box;
  inWholePixels(box: Box): Box;
  /** Puts an element, on a grey ground, in front of all that the page has in that box. */
  layOver(box: Box, cover: HTMLElement): void;
  /** The share of the screen that it covers. */
  screenShare(element: Element): number;
  /** A short selector, for people. */
  nameOf(element: Element): string;
  /** How much of its content does not fit in it, downwards. */
  hiddenHeight(element: Element): number;
  /** Whether its `overflow` is the window's. */
  scrollsThePage(element: Element): boolean;
  pageHeight(): number;
}

export function installDom(): Dom {
  const closedRoots = new WeakMap<Element, ShadowRoot>();
  const listeners: [string, (event: Event) => void][] = [];
  // oxlint-disable-next-line typescript/unbound-method -- it is called with its element below
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (init) {
    const root = attachShadow.call(this, init);
    closedRoots.set(this, root);
    for (const [name, listener] of listeners) root.addEventListener(name, listener, true);
    return root;
  };

  function roots(): (Document | ShadowRoot)[] {
    const found: (Document | ShadowRoot)[] = [document];
    for (const root of found) {
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
      while (walker.nextNode()) {
        const element = walker.currentNode as Element;
        const shadow = element.shadowRoot ?? closedRoots.get(element);
        if (shadow) found.push(shadow);
      }
    }
    return found;
  }

  function lineage(element: Element): HTMLElement[] {
    const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
    return [element as HTMLElement, ...(parent ? lineage(parent) : [])];
  }

  function force(element: ElementCSSInlineStyle, styles: Record<string, string>): void {
    for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, value, 'important');
  }

  return {
    roots,
    listen(name, listener) {
      listeners.push([name, listener]);
      addEventListener(name, listener, true);
    },
    all: (selector, within = roots()) => within.flatMap((root) => [...root.querySelectorAll<HTMLElement>(selector)]),
    lineage,
    force,
    isShown: (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
    showsContent: (element) =>
      element.matches('img, svg, canvas, video, iframe, embed, object, input, textarea, select') ||
      [...element.childNodes].some((child) => child instanceof Text && /\S/.test(child.data)),
    isPinned: (element) => lineage(element).some((outer) => /fixed|sticky/.test(getComputedStyle(outer).position)),
    boxOf: ({ x, y, width, height }) => ({ x: x + scrollX, y: y + scrollY, width, height }),
    inWholePixels(box) {
      const [x, y] = [Math.floor(box.x), Math.floor(box.y)];
      return { x, y, width: Math.ceil(box.x + box.width) - x, height: Math.ceil(box.y + box.height) - y };
    },
    layOver({ x, y, width, height }, cover) {
      cover.setAttribute('data-difftool', '');
      force(cover, { all: 'initial', position: 'absolute', background: '#808080' });
      force(cover, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
      // As a popover it lies above dialogs too, and no transform of the page moves it.
      cover.popover = 'manual';
      document.documentElement.append(cover);
      cover.showPopover();
    },
    screenShare(element) {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const width = Math.max(0, Math.min(right, innerWidth) - Math.max(left, 0));
      const height = Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
      return (width * height) / (innerWidth * innerHeight);
    },
    nameOf(element) {
      const id = element.getAttribute('id');
      const classes = [...element.classList].slice(0, 2).map((name) => `.${CSS.escape(name)}`);
      return id ? `#${CSS.escape(id)}` : element.localName + classes.join('');
    },
    hiddenHeight: (element) => element.scrollHeight - element.clientHeight,
    scrollsThePage: (element) =>
      element === document.documentElement ||
      (element === document.body && getComputedStyle(document.documentElement).overflow === 'visible'),
    pageHeight: () => (document.scrollingElement ?? document.documentElement).scrollHeight,
  };
}

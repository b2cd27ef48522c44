import type { SnapshotNode } from './format.ts';
import type { Addresses } from './addresses.ts';

type Shown = Pick<SnapshotNode, 'text' | 'image' | 'natural'>;

export interface Content {
  /** Fills in the id, the classes and the attributes that change its look. Returns what else its style depends on. */
  readAttributes(element: Element, node: SnapshotNode): string;
  labelOf(element: Element): SnapshotNode['label'];
  isPassword(element: Element): boolean;
  /** What a picture, a frame or a form field shows. Null for an element that shows its children. */
  shownBy(element: Element, tag: string): Shown | null;
  /** A digest of the attributes that draw a part of an inline SVG. */
  shapeOf(element: Element): string;
}

/** The most telling first. */
const LABELS = ['data-testid', 'data-slot', 'aria-label', 'role'];
const LONGEST_LABEL = 40;

function labelOf(element: Element): SnapshotNode['label'] {
  for (const name of LABELS) {
    const value = element.getAttribute(name);
    if (value && value.length <= LONGEST_LABEL && !/^(none|presentation)$/.test(value)) return [name, value];
  }
  return undefined;
}

export function createContent(urls: Addresses): Content {
  const VISIBLE = new Set(
    'hidden open disabled type width height colspan rowspan start reversed dir align rows cols size border'.split(' '),
  );
  // What a page's own field shows as dots stays a password when a button reveals it.
  const SECRET_FIELD =
    '[type=password i], [autocomplete*=password i], [autocomplete*=one-time-code i], [autocomplete*=cc- i], [name*=passw i]';

  function readAttributes(element: Element, node: SnapshotNode): string {
    let state = '';
    for (const name of element.getAttributeNames()) {
      if (name === 'class') node.classes = element.getAttribute(name) ?? '';
      else if (name === 'id') node.id = element.getAttribute(name) ?? '';
      else if (name === 'href') state += name;
      else if (VISIBLE.has(name)) (node.attributes ??= {})[name] = element.getAttribute(name) ?? '';
    }
    if (element instanceof HTMLInputElement && element.checked) (node.attributes ??= {}).checked = '';
    return node.attributes ? state + JSON.stringify(node.attributes) : state;
  }

  const isPassword = (element: Element): boolean =>
    (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) &&
    (element.matches(SECRET_FIELD) || getComputedStyle(element).getPropertyValue('-webkit-text-security') !== 'none');

  function shownBy(element: Element, tag: string): Shown | null {
    switch (tag) {
      case 'img': {
        const { currentSrc, naturalWidth, naturalHeight } = element as HTMLImageElement;
        return { image: urls.shorten(currentSrc), natural: `${naturalWidth}×${naturalHeight}` };
      }
      case 'video':
        return {
          image: urls.shorten((element as HTMLVideoElement).poster || (element as HTMLVideoElement).currentSrc),
        };
      case 'iframe':
      case 'embed':
        return { image: urls.shorten((element as HTMLIFrameElement).src) };
      case 'object':
        return { image: urls.shorten((element as HTMLObjectElement).data) };
      case 'canvas':
        return { image: '' };
      case 'input':
      case 'textarea': {
        const { type, value, placeholder } = element as HTMLInputElement;
        return type === 'checkbox' || type === 'radio' ? {} : { text: value || placeholder };
      }
      case 'select':
        return { text: Array.from((element as HTMLSelectElement).selectedOptions, ({ label }) => label).join(', ') };
      case 'progress':
      case 'meter':
        return { text: String((element as HTMLProgressElement).value) };
      default:
        return null;
    }
  }

  function shapeOf(element: Element): string {
    const drawing = [...element.attributes].filter(
      ({ name }) => !/^(id|class|style|width|height)$|^(data|aria)-/.test(name),
    );
    // References hold ids, which are often generated.
    const values = drawing.map(
      ({ name, value }) => `${name}=${value.replace(/url\(.*\)|^https?:\/\/[^/]*|\?[^#]*/g, '')}`,
    );
    const size = element.localName === 'svg' ? [] : [element.getAttribute('width'), element.getAttribute('height')];
    return urls.digest([...values, ...size].join(' '));
  }

  return { readAttributes, labelOf, isPassword, shownBy, shapeOf };
}

// What a snapshot records so that defects can be told from changes: what an element is for, and what failed to load.
import type { Box } from '@difftool/diff';
import type { Addresses } from './addresses.ts';
import type { SnapshotNode, SnapshotPage } from './format.ts';

const NAMING_ATTRIBUTES = ['aria-label', 'placeholder', 'title', 'alt', 'name'];
const MAX_LABEL_LENGTH = 200;

function roleOf(element: Element): string | undefined {
  if (element.getAttribute('aria-modal') === 'true') return 'dialog';
  const [role] = element.getAttribute('role')?.trim().toLowerCase().split(/\s+/) ?? [];
  if (role) return role;
  if (element.hasAttribute('popover')) return 'popover';
  return /^(|true|plaintext-only)$/.test(element.getAttribute('contenteditable') ?? 'false') ? 'textbox' : undefined;
}

function captionOf(element: Element, masked: Set<Element>): string | undefined {
  const root = element.getRootNode() as Document | ShadowRoot;
  const [id] = element.getAttribute('aria-labelledby')?.split(' ') ?? [];
  const named = id ? root.getElementById(id) : 'labels' in element ? (element as HTMLInputElement).labels?.[0] : null;
  if (named && [...masked].some((mask) => mask.contains(named) || named.contains(mask))) return undefined;
  // A label around a list holds the list's options too.
  const words = named?.contains(element) ? named.firstChild?.textContent : named?.textContent;
  const label = [words, ...NAMING_ATTRIBUTES.map((name) => element.getAttribute(name))]
    .map((text) => text?.replace(/\s+/g, ' ').trim())
    .find(Boolean);
  return label && label.length <= MAX_LABEL_LENGTH ? label : undefined;
}

/** What is masked keeps its role, but none of its words. */
export function readMeaning(element: Element, node: SnapshotNode, isMasked: boolean, masked: Set<Element>): void {
  const role = roleOf(element);
  if (role) node.role = role;
  const isNamed = !isMasked && (role ?? /^(button|input|select|textarea|form|dialog|img)$/.test(node.tag));
  const caption = isNamed && captionOf(element, masked);
  if (caption) node.caption = caption;
  if (element.getAttribute('aria-disabled') === 'true') node.inactive = true;
}

function fontFamilies(status: FontFaceLoadStatus): string[] {
  const faces = [...document.fonts].filter((face) => face.status === status);
  return [...new Set(faces.map(({ family }) => family.replace(/^["']|["']$/g, '')))].sort();
}

/** A host of single-page apps answers with the page for a file that it lacks. */
function failedBackgrounds(urls: Addresses): string[] {
  const entries = performance.getEntriesByType('resource') as (PerformanceResourceTiming & { contentType?: string })[];
  const failed = entries.filter(
    ({ initiatorType, responseStatus, contentType }) =>
      initiatorType === 'css' && (responseStatus >= 400 || contentType === 'text/html'),
  );
  return [...new Set(failed.map(({ name }) => urls.shorten(name)))].sort();
}

export function readPageFacts(area: Box, scale: number, urls: Addresses): SnapshotPage {
  const { clientWidth, scrollWidth } = document.scrollingElement ?? document.documentElement;
  return {
    left: -area.x * scale,
    width: clientWidth * scale,
    scrollWidth: scrollWidth * scale,
    loadedFonts: fontFamilies('loaded'),
    failedFonts: fontFamilies('error'),
    failedBackgrounds: failedBackgrounds(urls),
  };
}

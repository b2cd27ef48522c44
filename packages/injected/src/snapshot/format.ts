/**
 * What the browser knew of a page when it took the shot. It is plain JSON that saved shots keep, so later releases
 * must go on reading it: add optional fields, or raise the version.
 */
export interface Snapshot {
  version: 1;
  /** Image pixels per CSS pixel. */
  scale: number;
  /** Of the image. */
  height: number;
  /** The tree as it is rendered, with shadow roots and slots flattened. Parents come before their children. */
  nodes: SnapshotNode[];
  styles: SnapshotStyle[];
  /** Only those that match a node. */
  rules: SnapshotRule[];
  /** Version 1.0 did not write it, nor the nodes' `lines`, `role` and `caption`. */
  page?: SnapshotPage;
}

export interface SnapshotPage {
  /** The screen's left edge and width, and how wide the page scrolls, in the image's pixels. */
  left: number;
  width: number;
  scrollWidth: number;
  /** The families of the page's own fonts, by what became of their faces. */
  loadedFonts: string[];
  failedFonts: string[];
  /** Addresses that style sheets asked for in vain. */
  failedBackgrounds: string[];
}

export type Rect = [x: number, y: number, width: number, height: number];

/** What made an element, as a framework's development build tells. `file` is the end of a path. */
export interface Component {
  name: string | null;
  file: string | null;
}

export interface SnapshotNode {
  /** An index in `nodes`; -1 for the root. */
  parent: number;
  /** An element's name, a pseudo-element such as `::before`, or `#text` for text that has elements beside it. */
  tag: string;
  /** An index in `styles`. */
  style: number;
  /** In the image's pixels. Absent under `display: none`. A pseudo-element has its element's. */
  box?: Rect;
  id?: string;
  classes?: string;
  text?: string;
  /** The box of each line of that text, whether or not something cuts it off. A field's text has none. */
  lines?: Rect[];
  /** Its ARIA role, where an attribute gives it one. */
  role?: string;
  /** What a control, a form or a picture is called, by its label or an attribute. */
  caption?: string;
  /** It has `aria-disabled`. */
  inactive?: true;
  /** The `clip` property leaves nothing of it. */
  invisible?: true;
  /** What a picture or a frame shows: an address without its query, or `#` and a digest. */
  image?: string;
  /** An image file's own size, such as `640×480`. */
  natural?: string;
  /** Only those that change how an element looks. */
  attributes?: Record<string, string>;
  /** An attribute that says what it is, such as `role` or `aria-label`, with its value. */
  label?: [attribute: string, value: string];
  component?: Component;
  /** Its content was left out: it is masked, a password, or outside the picture. */
  unrecorded?: true;
  /** It has a shadow root. */
  host?: true;
}

/** Shared by the nodes that match the same rules under the same ancestors. */
export interface SnapshotStyle {
  /** Indexes in `rules`, the weakest first. */
  rules: number[];
  /** Computed values, but for those that are simply inherited or initial. */
  values: Record<string, string>;
}

export interface SnapshotRule {
  /** `[style]` for an element's own attribute. */
  selector: string;
  /** Such as `/css/site.css:120`. A rule that a script made has no line. */
  source: string;
  /** Longhands and custom properties. A longhand that is set through `var()` in a shorthand has the shorthand's value. */
  declarations: Record<string, string>;
  important?: string[];
}

/** What is nested deeper than this is left unrecorded, so that the tree can be walked by recursion. */
export const MAX_DEPTH = 400;

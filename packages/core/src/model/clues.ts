import type { SnapshotNode } from '@difftool/injected';

/** What the page tells of a cause that could lead to its line in the sources. It is never stored. */
export interface Clues {
  edit:
    | StyleClues
    | ClassClues
    | { kind: 'text' | 'image'; from: string; to: string }
    | { kind: 'attribute'; name: string; from: string | null; to: string | null }
    | { kind: 'added' | 'removed' };
  element: ElementClues;
}

export interface StyleClues {
  kind: 'style';
  /** A longhand or a custom property. */
  property: string;
  /** On base and on head; null where no rule declares it. */
  written: [string | null, string | null];
  computed: [string, string];
  /** Whether the rule itself has the declaration, on base and on head. */
  declared: [boolean, boolean];
  /** The rule's; null when a script made it up. */
  selector: string | null;
  /** The address of the rule's style sheet, and the line there. */
  file: string | null;
  line: number | null;
}

/** Only the classes that bring the change about. */
export interface ClassClues {
  kind: 'classes';
  added: string[];
  removed: string[];
}

export interface ElementClues {
  tag: string;
  /** Those of both sides. */
  classes: string[];
  /** The start of the text in it. */
  text: string;
  image: string | null;
  /** What a dev server says made it. */
  component: SnapshotNode['component'] | null;
}

// Tells a style that changed because an element has other classes from one whose rule was edited.
import type { NodeMatch } from './match.ts';
import { isMadeByScript, localName, namesInSelector, stablePart } from './names.ts';
import type { StyleEdit } from './style-edits.ts';
import { winner } from './style.ts';
import { classesOf, type TreeNode } from './tree.ts';

interface Classes {
  added: string[];
  removed: string[];
}

export interface ClassEdit {
  /** The element whose classes changed: the styled one, or an ancestor that the rule names. */
  owner: NodeMatch;
  classes: Classes;
  /** Those of them that bring this style about. */
  telling: Classes;
}

/** The element that holds the declaration. For a custom property it is often an ancestor. */
export function ownerOf(pair: NodeMatch, { head }: StyleEdit): NodeMatch {
  let owner = pair;
  while (owner.parent && owner.head?.style !== head) owner = owner.parent;
  return owner;
}

function onlyOn(node: TreeNode | null, other: TreeNode | null): string[] {
  const others = new Set(['', ...classesOf(other).map(stablePart)]);
  return classesOf(node).filter((name) => !others.has(stablePart(name)));
}

export function classEditBehind(pair: NodeMatch, edit: StyleEdit): ClassEdit | null {
  const selectors = [edit.base, edit.head].flatMap(
    (style) => winner(style, edit.variable ?? edit.property)?.selector ?? [],
  );
  const named = new Set(selectors.flatMap(namesInSelector));
  const styled = ownerOf(pair, edit);
  for (let owner: NodeMatch | null = styled; owner; owner = owner.parent) {
    if (owner.base?.name === owner.head?.name) continue;
    const [added, removed] = [onlyOn(owner.head, owner.base), onlyOn(owner.base, owner.head)];
    // A library makes one rule of all that an element's props say, and adds classes that only name them.
    const isFromProps = owner === styled && selectors.some(isMadeByScript);
    const chosen = (test: (name: string) => boolean): Classes => ({
      added: added.filter(test).map(localName),
      removed: removed.filter(test).map(localName),
    });
    const telling = chosen((name) => isFromProps || named.has(name));
    if (telling.added.length + telling.removed.length > 0) return { owner, classes: chosen(() => true), telling };
  }
  return null;
}

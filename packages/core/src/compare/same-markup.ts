// Two loads whose scripts built the same page serve as each other's check for noise. Pure.
import type { Snapshot, SnapshotNode, SnapshotRule } from '@difftool/injected';

/** No snapshot tells what these show. */
const OPAQUE = new Set(['canvas', 'video', 'iframe', 'embed', 'object']);

const markupOf = ({ parent, tag, id, classes, text, attributes, image }: SnapshotNode): string =>
  JSON.stringify([parent, tag, id, classes, text, attributes, image]);

const isFromScript = ({ selector, source }: SnapshotRule): boolean => selector === '[style]' || !/:\d+$/.test(source);

/** Whether the pages differ in nothing that a script could have done: only in their style sheets, or in their images' files. */
export function haveSameMarkup(base: Snapshot, head: Snapshot): boolean {
  const [onBase, onHead] = [base, head].map(({ rules }) =>
    rules.map((rule) => ({
      isFromScript: isFromScript(rule),
      text: JSON.stringify([rule.selector, rule.declarations]),
    })),
  );
  const checked = new Set<string>();

  /** Style sheets that a script adds may arrive in either order, so the rules that both sides have must keep theirs. */
  function stylesAgree(before: number, after: number): boolean {
    if (checked.has(`${before} ${after}`)) return true;
    checked.add(`${before} ${after}`);
    const a = base.styles[before]!.rules.map((rule) => onBase![rule]!);
    const b = head.styles[after]!.rules.map((rule) => onHead![rule]!);
    const unedited = (own: typeof a, other: typeof a): string =>
      own
        .filter((rule) => rule.isFromScript || other.some(({ text }) => text === rule.text))
        .map(({ text }) => text)
        .join();
    return unedited(a, b) === unedited(b, a);
  }

  return (
    base.nodes.length === head.nodes.length &&
    base.nodes.every((node, at) => {
      const other = head.nodes[at]!;
      return !OPAQUE.has(node.tag) && markupOf(node) === markupOf(other) && stylesAgree(node.style, other.style);
    })
  );
}

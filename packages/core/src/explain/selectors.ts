import { isUtility, stablePart } from './names.ts';
import { classesOf, isPage, isPseudo, isText, type TreeNode } from './tree.ts';

/** Tags that say enough by themselves. */
const LANDMARKS = /^(html|body|header|footer|nav|main|aside|form|table|dialog|h1)$|-/;

const escaped = (name: string): string =>
  name.replace(/[^\w\u0080-\uffff-]/g, '\\$&').replace(/^\d/, (digit) => `\\3${digit} `);

/** What a library gives to many kinds of element, or to a state. */
const SAYS_LITTLE = /Base|^Private|Unstyled|^Mui-|(^|-)(focus|active|theme)(-|$)/;

/** `btn-primary` rather than `btn`, `MuiTab-root` rather than `MuiButtonBase-root`, and any rather than `mt-4`. */
function classSelector(node: TreeNode): string {
  const named = classesOf(node).filter((name) => stablePart(name) && !isUtility(name));
  const telling = named.filter((name) => !SAYS_LITTLE.test(name.replace(/-[a-z]+Base$/, '')));
  const chosen = telling.length > 0 ? telling : named;
  const longer = chosen.find((name) => chosen.some((stem) => name.startsWith(`${stem}-`)));
  // A component that is built on another adds its own class last.
  const name = longer ?? chosen.findLast((one) => one.endsWith('-root')) ?? chosen[0];
  if (!name) return '';
  return stablePart(name) === name ? `.${escaped(name)}` : `[class*="${stablePart(name).replace(/["\\]/g, '\\$&')}"]`;
}

function idSelector({ data: { id } }: TreeNode): string {
  return id && stablePart(id) === id ? `#${escaped(id)}` : '';
}

/** Such as `td.price` or `#total`; the bare tag when it has no name. */
const compoundOf = (node: TreeNode): string => idSelector(node) || node.data.tag + classSelector(node);
const isNamed = (node: TreeNode): boolean => compoundOf(node) !== node.data.tag || LANDMARKS.test(node.data.tag);

/** The element that a piece of text or a pseudo-element belongs to. */
export const elementOf = (node: TreeNode): TreeNode => ((isText(node) || isPseudo(node)) && node.parent) || node;

/** What a person would call an element. It depends on little of the page, so that it is the same on every route. */
export function shortSelector(node: TreeNode): string {
  if (isPseudo(node) && node.parent) return shortSelector(node.parent) + node.data.tag;
  const element = elementOf(node);
  if (isNamed(element)) return compoundOf(element);
  const [attribute, value] = element.data.label ?? [];
  if (attribute) return `${element.data.tag}[${attribute}=${JSON.stringify(value)}]`;
  let context = element.parent;
  while (context && !isNamed(context)) context = context.parent;
  if (!context || isPage(context)) return element.data.tag;
  return `${idSelector(context) || classSelector(context) || context.data.tag} ${element.data.tag}`;
}

/** Gives selectors that match one element of a page and no other, as `--mask` needs. */
export function uniqueSelectors(nodes: TreeNode[]): (node: TreeNode) => string {
  const byKey = new Map<string, TreeNode[]>();
  const positions = new Map<TreeNode, number>();
  for (const node of nodes) {
    const names = classesOf(node).flatMap((name) => [`.${escaped(name)}`, `[class*="${stablePart(name)}"]`]);
    for (const key of new Set([idSelector(node), node.data.tag, ...names.map((name) => node.data.tag + name)])) {
      if (!byKey.get(key)?.push(node)) byKey.set(key, [node]);
    }
    const counts = new Map<string, number>();
    for (const child of node.children) {
      counts.set(child.data.tag, (counts.get(child.data.tag) ?? 0) + 1);
      positions.set(child, counts.get(child.data.tag) ?? 1);
    }
  }

  const isUnique = (node: TreeNode): boolean => byKey.get(compoundOf(node))?.length === 1;

  function pathTo(node: TreeNode): string {
    const { parent, data } = node;
    if (isUnique(node) && (isNamed(node) || !parent)) return compoundOf(node);
    const rivals = byKey.get(compoundOf(node)) ?? [];
    const hasTwin = parent?.children.some((child) => child !== node && child.data.tag === data.tag);
    const position = hasTwin ? `:nth-of-type(${positions.get(node)})` : '';
    // No combinator crosses the edge of a shadow root.
    if (!parent || parent.data.host || parent.data.tag === 'slot')
      return compoundOf(node) + (rivals.length > 1 ? position : '');
    if (rivals.length === 1) return compoundOf(node);
    return `${pathTo(parent)} > ${compoundOf(node)}${position}`;
  }

  return (node) => pathTo(elementOf(node));
}

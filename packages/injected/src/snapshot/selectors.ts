export interface Selectors {
  specificity(selector: string): number;
  /** False when it names a class that the page lacks, which spares most of a framework's rules a query. */
  couldMatch(selector: string): boolean;
  /** The elements that a selector from one of the root's style sheets applies to. */
  query(root: Document | ShadowRoot, selector: string): Iterable<Element>;
}

export function createSelectors(classes: Set<string>): Selectors {
  function specificity(selector: string): number {
    let rest = selector.replace(/\\[\da-f]+ ?|\\./g, 'x').replace(/\[(?:"[^"]*"|[^\]])*\]/g, '.x');
    // From the inside out, each function is replaced by the member of its list that counts.
    const innermost = /:([\w-]+)\(([^()]*)\)/;
    for (let call = innermost.exec(rest); call; call = innermost.exec(rest)) {
      const [whole, name = '', list = ''] = call;
      const strongest = list.split(',').reduce((a, b) => (specificity(b) > specificity(a) ? b : a));
      const counted = name === 'where' ? '' : /^(is|not|has)$/.test(name) ? strongest : '.x';
      rest = rest.replace(whole, () => ` ${counted} `);
    }
    const weight = (token: string): number => (token[0] === '#' ? 1e6 : /^(\.|:(?!:))/.test(token) ? 1e3 : 1);
    return (rest.match(/(?:::?|[.#])?[^\s.#:>+~*|]+/g) ?? []).reduce((sum, token) => sum + weight(token), 0);
  }

  function couldMatch(selector: string): boolean {
    const required = /\.((?:[\w-]|\\[^\da-f])+)(?=$|[\s.:#[])|\\.|[([]/g;
    for (let found = required.exec(selector); found; found = required.exec(selector)) {
      const [token, name] = found;
      // Inside brackets a class may be optional, or no class at all.
      if (token === '(' || token === '[') break;
      if (name && !classes.has(name.includes('\\') ? name.replace(/\\(.)/g, '$1') : name)) return false;
    }
    return true;
  }

  function queryAcrossShadows(root: Document | ShadowRoot, selector: string): Iterable<Element> {
    const [, owner, part] = /^(.*)::part\((.*)\)$/.exec(selector) ?? [];
    if (part) {
      const hosts = [...root.querySelectorAll(owner || '*')];
      return hosts.flatMap((host) => [...(host.shadowRoot?.querySelectorAll(`[part~="${part}"]`) ?? [])]);
    }
    if (root instanceof ShadowRoot) {
      const slotted = /::slotted\((.*)\)$/.exec(selector)?.[1];
      if (slotted) return [...root.host.children].filter((child) => child.matches(slotted));
      const host = /^:host(?:\((\S*)\))?$/.exec(selector);
      if (host) return root.host.matches(host[1] ?? '*') ? [root.host] : [];
    }
    return root.querySelectorAll(selector);
  }

  function query(root: Document | ShadowRoot, selector: string): Iterable<Element> {
    try {
      return queryAcrossShadows(root, selector);
    } catch {
      // Valid in a style sheet but not in a query, such as one with a namespace.
      return [];
    }
  }

  return { specificity, couldMatch, query };
}

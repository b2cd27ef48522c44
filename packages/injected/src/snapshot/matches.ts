import { splitCssList } from '../css-list.ts';
import type { Selectors } from './selectors.ts';
import type { PageRule } from './sheets.ts';

/** The rules that match an element, the weakest first. Elements that match the same rules share one list. */
export interface RuleList {
  id: number;
  rules: { rule: PageRule; weight: number }[];
  longer: Map<object, RuleList>;
}

/** By pseudo-element, with `''` for the element itself. */
export type Matches = Map<string, Map<Element, RuleList>>;

export function matchRules(selectors: Selectors, scopes: [Document | ShadowRoot, PageRule[]][]): Matches {
  interface Member {
    rule: PageRule;
    weight: number;
    subject: string;
    pseudo: string;
    /** Whether matching it is enough for the pseudo-element to exist. */
    creates: boolean;
  }
  const PSEUDO = /::(before|after|marker|placeholder|first-letter|first-line)$/;
  const ONLY_ON: Record<string, string> = { '::marker': ':is(li, summary)', '::placeholder': ':placeholder-shown' };
  const matches: Matches = new Map();
  const members = new Map<PageRule, Member[]>();
  const empty: RuleList = { id: 0, rules: [], longer: new Map() };
  let lists = 0;

  function readMember(rule: PageRule, selector: string): Member {
    const pseudo = PSEUDO.exec(selector)?.[0] ?? '';
    const element = selector.slice(0, selector.length - pseudo.length).replace(/(^| )$/, '$1*');
    // Across a shadow boundary the outer rule wins, whatever its specificity.
    const context = /^:host(\(\S*\))?$|::slotted/.test(element) ? -1 : Number(element.includes('::part'));
    const weight = context * 1e13 + rule.layer * 1e9 + selectors.specificity(selector);
    const creates = (pseudo !== '::before' && pseudo !== '::after') || rule.style.content !== '';
    return { rule, weight, subject: element + (ONLY_ON[pseudo] ?? ''), pseudo, creates };
  }

  function membersOf(rule: PageRule): Member[] {
    const possible = (): string[] => splitCssList(rule.selector).filter((member) => selectors.couldMatch(member));
    const known = members.get(rule) ?? possible().map((member) => readMember(rule, member));
    members.set(rule, known);
    return known;
  }

  function extend(list: RuleList, member: Member): RuleList {
    let longer = list.longer.get(member);
    if (!longer) {
      longer = { id: ++lists, rules: [...list.rules, member].sort((a, b) => a.weight - b.weight), longer: new Map() };
      list.longer.set(member, longer);
    }
    return longer;
  }

  for (const [root, rules] of scopes) {
    const all = rules.flatMap(membersOf);
    for (const { pseudo } of all) if (!matches.has(pseudo)) matches.set(pseudo, new Map());
    // A reset such as `*::before` matches everywhere, but a box is drawn only where some rule gives it content.
    for (const { pseudo, creates, subject } of all) {
      if (!pseudo || !creates) continue;
      const owners = matches.get(pseudo);
      for (const element of selectors.query(root, subject)) owners?.set(element, owners.get(element) ?? empty);
    }
    for (const member of all) {
      const owners = matches.get(member.pseudo);
      if (!owners || (member.pseudo && owners.size === 0)) continue;
      for (const element of selectors.query(root, member.subject)) {
        const list = owners.get(element) ?? (member.pseudo ? null : empty);
        if (list) owners.set(element, extend(list, member));
      }
    }
  }
  return matches;
}

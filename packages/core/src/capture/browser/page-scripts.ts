import { readFileSync } from 'node:fs';
import type { AgentSetup } from '@difftool/injected';
import { builtFile } from '../../util/built-file.ts';

const loaded = new Map<string, string>();

/** One of the bundles of packages/injected: the text of a function that takes one argument. */
export function pageScript(name: 'agent' | 'attached' | 'firefox' | 'scroll-watch' | 'snapshot'): string {
  const source = loaded.get(name) ?? readFileSync(builtFile(`injected/${name}.txt`), 'utf8');
  loaded.set(name, source);
  return source;
}

/** The script that runs in every document before the page's own. */
export const agentScript = (setup: AgentSetup): string => `(${pageScript('agent')})(${JSON.stringify(setup)});`;

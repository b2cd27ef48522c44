/** The property of `window` that holds a document's agent. */
export const AGENT_KEY = 'difftool.agent';

import { render, type VNode } from 'preact';
import { restoreTheme } from './theme.ts';

/** The JSON that core put into the page. A hosted viewer has none. */
export const pageData = (): unknown => JSON.parse(document.getElementById('data')?.textContent || 'null');

export function mount(app: VNode): void {
  restoreTheme();
  const root = document.getElementById('app') ?? document.body;
  root.replaceChildren();
  render(app, root);
}

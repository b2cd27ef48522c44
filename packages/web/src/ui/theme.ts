import { withStorage } from './storage.ts';

const STORAGE_KEY = 'difftool-theme';
const { dataset } = document.documentElement;

export function restoreTheme(): void {
  withStorage((storage) => (dataset.theme = storage.getItem(STORAGE_KEY) ?? ''));
}

export function toggleTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (dataset.theme || system) === 'dark' ? 'light' : 'dark';
  // Coming back to the system's theme follows the system again.
  const theme = next === system ? '' : next;
  dataset.theme = theme;
  withStorage((storage) => storage.setItem(STORAGE_KEY, theme));
}

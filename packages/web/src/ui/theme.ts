const STORAGE_KEY = 'difftool-theme';
const { dataset } = document.documentElement;

/** Storage throws in a sandboxed frame, which is how some CI servers show artifacts. */
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // The choice then lasts until the page is closed.
  }
}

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

export interface SavedSession {
  origin: string;
  entries: [string, string][];
}

export const readSession = (): SavedSession['entries'] => Object.entries<string>(window.sessionStorage);

export function restoreSession({ origin, entries }: SavedSession): void {
  if (entries.length === 0 || location.origin !== origin || window.sessionStorage.length > 0) return;
  for (const [name, value] of entries) window.sessionStorage.setItem(name, value);
}

/** Throws where the page has no storage. Says whether the page offered images in several sizes. */
export function resetStorage(entries: { name: string; value: string }[]): boolean {
  window.name = '';
  window.sessionStorage.clear();
  window.localStorage.clear();
  for (const { name, value } of entries) window.localStorage.setItem(name, value);
  return document.querySelector('[srcset]') !== null;
}

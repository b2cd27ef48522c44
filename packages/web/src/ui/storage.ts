/** Storage throws in a sandboxed frame, which is how some CI servers show artifacts. */
export function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // What was to be stored then lasts until the page is closed.
  }
}

import { useLayoutEffect } from 'preact/hooks';

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  });
}

// A closed list keeps the focus after a pick, and would take a shortcut for the first letter of another option.
const TAKES_KEYS = 'input:not([type=range], [type=file]), dialog *';

/** Single-key shortcuts. They rest while the user types or a dialog is open. A key that is held repeats, if it may. */
export function useKeys(actions: Record<string, (() => void) | undefined>, { repeats = true } = {}): void {
  useWindowEvent('keydown', (event) => {
    const isTaken = event.target instanceof Element && event.target.matches(TAKES_KEYS);
    const action = actions[event.key];
    if (!action || isTaken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (repeats || !event.repeat) action();
  });
}

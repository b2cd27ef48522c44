/** Gives a function that keeps the page from hearing that it is left, when it would store things for its next visit. */
export function installLeaving(): () => void {
  let isLeaving = false;
  for (const name of ['beforeunload', 'pagehide', 'unload', 'visibilitychange', 'freeze', 'blur', 'focusout']) {
    addEventListener(name, (event) => isLeaving && event.stopImmediatePropagation(), true);
  }
  return () => void (isLeaving = true);
}

// A page that hears that it is left stores things for its next visit.
let isLeaving = false;

export function watchLeaving(): void {
  for (const name of ['beforeunload', 'pagehide', 'unload', 'visibilitychange', 'freeze', 'blur', 'focusout']) {
    addEventListener(name, (event) => isLeaving && event.stopImmediatePropagation(), true);
  }
}

/** From here on, the page does not hear that it is left. */
export const leave = (): void => void (isLeaving = true);

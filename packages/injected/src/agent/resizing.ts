let isMuted = false;

/** Lets the page's observers of size be silenced. */
export function watchResizing(): void {
  window.ResizeObserver = class extends ResizeObserver {
    constructor(callback: ResizeObserverCallback) {
      super((entries, observer) => isMuted || callback.call(observer, entries, observer));
    }
  };
}

/** From here on, the page does not hear that its elements change size. */
export const muteResizing = (): void => void (isMuted = true);

import type { Dom } from './dom.ts';

export interface Media {
  /** Starts what loads lazily, and puts every video on its first frame. Says whether one is not there yet. */
  prepare(roots: (Document | ShadowRoot)[]): boolean;
  hideCaret(): void;
}

export function installMedia(dom: Dom): Media {
  const rewound = new WeakSet<HTMLMediaElement>();

  function rewind(media: HTMLMediaElement): boolean {
    if (media.error || media.srcObject) return false;
    if (media.readyState < media.HAVE_CURRENT_DATA)
      return media.networkState === media.NETWORK_LOADING || media.seeking;
    if (!rewound.has(media) && (media.autoplay || !media.paused || media.played.length > 0)) {
      rewound.add(media);
      // The rate holds it even when the page plays it again.
      media.playbackRate = 0;
      media.pause();
      media.currentTime = 0;
    }
    return media.seeking;
  }

  return {
    prepare(roots) {
      for (const lazy of dom.all('img[loading="lazy" i], iframe[loading="lazy" i]', roots)) {
        lazy.setAttribute('loading', 'eager');
      }
      return (dom.all('video, audio', roots) as HTMLMediaElement[]).map(rewind).includes(true);
    },
    hideCaret() {
      for (const { activeElement } of dom.roots()) {
        const field = activeElement as HTMLElement | null;
        if (!field?.matches('input, textarea, :read-write')) continue;
        for (const part of [field, ...field.querySelectorAll<HTMLElement>('*')]) {
          dom.force(part, { 'caret-color': 'transparent' });
          for (const transition of part.getAnimations()) if (transition instanceof CSSTransition) transition.finish();
        }
      }
    },
  };
}

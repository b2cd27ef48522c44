import * as dom from './dom.ts';
import * as journal from './journal.ts';

const rewound = new WeakSet<HTMLMediaElement>();
const withoutSpinner = new WeakSet<HTMLMediaElement>();
let found: HTMLMediaElement[] = [];

const { prototype } = HTMLMediaElement;
const rate = Object.getOwnPropertyDescriptor(prototype, 'playbackRate');
const askedRates = new WeakMap<HTMLMediaElement, number>();
const halt = (media: unknown): void => {
  if (media instanceof HTMLMediaElement) rate?.set?.call(media, 0);
};
// oxlint-disable-next-line typescript/unbound-method -- it is called with its element below
const { play } = prototype;
function rewind(media: HTMLMediaElement): boolean {
  if (media.error || media.srcObject) return false;
  // One in a shadow root that the HTML declares is not heard from until it is found.
  const hasPlayed = media.played.length > 0 && rate?.get?.call(media) !== 0;
  if (hasPlayed) media.load();
  halt(media);
  if (hasPlayed) return true;
  if (media.readyState < media.HAVE_CURRENT_DATA) return media.networkState === media.NETWORK_LOADING || media.seeking;
  if (!rewound.has(media) && (media.autoplay || !media.paused || media.played.length > 0)) {
    rewound.add(media);
    media.pause();
    media.currentTime = 0;
  }
  return media.seeking;
}

/** The spinner of the browser's own controls outlasts the loading by seconds, unless they are hidden meanwhile. */
function dropSpinner(media: HTMLMediaElement): void {
  if (!media.controls || withoutSpinner.has(media)) return;
  withoutSpinner.add(media);
  media.controls = false;
  media.controls = true;
}

/** Nothing gets to play: after a rewind, the screen can keep a later frame although the video says that it is done. */
export function haltMedia(): void {
  Object.defineProperty(prototype, 'playbackRate', {
    get() {
      return askedRates.get(this) ?? this.defaultPlaybackRate;
    },
    set(asked) {
      askedRates.set(this, Number(asked));
    },
  });
  prototype.play = function () {
    halt(this);
    return play.call(this);
  };
  // For `autoplay`. Each load sets the rate anew.
  for (const name of ['loadstart', 'play']) dom.listen(name, ({ target }) => halt(target));
}

export function loadLazyParts(roots: (Document | ShadowRoot)[]): void {
  for (const lazy of dom.all('img[loading="lazy" i], iframe[loading="lazy" i]', roots))
    journal.setAttribute(lazy, 'loading', 'eager');
}

/** Starts what loads lazily, and puts every video on its first frame. Says whether one is not there yet. */
export function prepare(roots: (Document | ShadowRoot)[]): boolean {
  loadLazyParts(roots);
  found = dom.all('video, audio', roots) as HTMLMediaElement[];
  const unready = found.filter(rewind);
  for (const media of found) {
    if (unready.includes(media)) withoutSpinner.delete(media);
    else dropSpinner(media);
  }
  return unready.length > 0;
}

/** Whether `prepare` last found a video with a frame to show. */
export const hasVideo = (): boolean => found.some((media) => media instanceof HTMLVideoElement && media.videoWidth > 0);

export function hideCaret(): void {
  for (const { activeElement } of dom.roots()) {
    const field = activeElement as HTMLElement | null;
    if (!field?.matches('input, textarea, :read-write')) continue;
    for (const part of [field, ...field.querySelectorAll<HTMLElement>('*')]) {
      dom.force(part, { 'caret-color': 'transparent' });
      for (const transition of part.getAnimations()) if (transition instanceof CSSTransition) transition.finish();
    }
  }
}

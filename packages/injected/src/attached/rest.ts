// Brings to rest a page whose time is not ours.
import * as animations from '../agent/animations.ts';
import * as dom from '../agent/dom.ts';
import * as journal from '../agent/journal.ts';
import { loadLazyParts } from '../agent/media.ts';
import { stopSlideShows } from '../agent/slide-shows.ts';
import { frame } from './real-time.ts';

/** `loading` waits for a file, and `moving` for the page's scripts. */
export type Motion = 'loading' | 'moving' | 'still';

/** A video that the test has paused shows what the test wants to see. */
function rewindPlaying(video: HTMLVideoElement): void {
  if (video.paused || video.srcObject) return;
  const { currentTime } = video;
  video.pause();
  video.currentTime = 0;
  journal.onUndo(() => {
    video.currentTime = currentTime;
    video.play().catch(() => undefined);
  });
}

function isLoading(roots: (Document | ShadowRoot)[]): boolean {
  const videos = dom.all('video', roots) as HTMLVideoElement[];
  videos.forEach(rewindPlaying);
  const lacksAFrame = (video: HTMLVideoElement): boolean =>
    video.seeking || (video.readyState < video.HAVE_CURRENT_DATA && video.networkState === video.NETWORK_LOADING);
  return (
    document.readyState !== 'complete' ||
    document.fonts.status === 'loading' ||
    videos.some(lacksAFrame) ||
    (dom.all('img', roots) as HTMLImageElement[]).some((image) => !image.complete && image.checkVisibility())
  );
}

/** Follows what the page does to its elements, but for those that no shot will show. Gives the way to ask. */
export function watchChanges(unseen: string[]): () => boolean {
  const isSeen = ({ target }: MutationRecord): boolean => {
    const element = target instanceof Element ? target : target.parentElement;
    return !element || !dom.lineage(element).some((outer) => unseen.some((selector) => outer.matches(selector)));
  };
  let hasChanged = false;
  const observer = new MutationObserver((records) => (hasChanged ||= records.some(isSeen)));
  for (const root of dom.roots())
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  journal.onUndo(() => observer.disconnect());
  return () => {
    hasChanged ||= observer.takeRecords().some(isSeen);
    observer.disconnect();
    return hasChanged;
  };
}

/** Takes the document a little closer to rest. */
export async function step(unseen: string[]): Promise<Motion> {
  const roots = dom.roots();
  loadLazyParts(roots);
  stopSlideShows();
  const hasFinished = animations.finish(roots);
  const hasChanged = watchChanges(unseen);
  await frame();
  const isMoving = hasChanged() || hasFinished;
  return isLoading(roots) ? 'loading' : isMoving ? 'moving' : 'still';
}

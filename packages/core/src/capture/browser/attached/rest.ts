import type { Attachment } from './attachment.ts';
import type { OpenRequests } from './requests.ts';

export interface Patience {
  /** When waiting ends, by `performance.now()`. */
  deadline: number;
  /** How long the page's scripts may go on changing it, in milliseconds. Some never stop, and show nothing of it. */
  forMotion: number;
}

/** How often a page may grow in answer to being scrolled. */
const MOST_GROWTHS = 10;

/** Waits until no request is open, and a frame has been drawn that changed nothing. */
export async function settle(attachment: Attachment, requests: OpenRequests, patience: Patience): Promise<void> {
  let lastLoad = performance.now();
  await requests.wait(patience.deadline);
  do {
    const motions = await attachment.askEveryFrame('step');
    if ((await requests.wait(patience.deadline)) || motions.includes('loading')) lastLoad = performance.now();
    else if (!motions.includes('moving') || performance.now() > lastLoad + patience.forMotion) return;
  } while (performance.now() < patience.deadline);
}

/** Brings out all that a visitor would see by scrolling. Gives a note, if it could not. */
export async function unfold(attachment: Attachment, requests: OpenRequests, patience: Patience): Promise<string[]> {
  let [growths, height] = [0, 0];
  while (await attachment.ask('unfold')) {
    await settle(attachment, requests, patience);
    const before = height;
    height = await attachment.ask('height');
    if (height !== before && ++growths > MOST_GROWTHS)
      return [`The page keeps growing as it is scrolled, so it was cut short at ${height} px.`];
    if (performance.now() > patience.deadline) return ['Time ran out before the whole page had been scrolled through.'];
  }
  return [];
}

import { type Agent, AGENT_KEY } from '@difftool/injected';
import type { Frame, Page } from 'playwright-core';
import { withTimeout } from '../../util/timeout.ts';

type Answer<Name extends keyof Agent> = Awaited<ReturnType<Agent[Name]>>;

/** An embedded frame that is busy or half loaded must not hold up its page. */
const EMBEDDED_FRAME_PATIENCE = 2000;

/** Calls the agent of a document. */
export function ask<Name extends keyof Agent>(
  frame: Frame | Page,
  name: Name,
  ...values: Parameters<Agent[Name]>
): Promise<Answer<Name>> {
  return frame.evaluate(`window['${AGENT_KEY}'].${name}(...${JSON.stringify(values)})`);
}

/** Calls the agent with an element that Playwright has found, or with all that a locator matches. */
export const withElements = (
  elements: unknown,
  [key, name, value]: readonly [string, keyof Agent, unknown?],
): unknown =>
  (window as unknown as Record<string, Record<string, (...values: unknown[]) => unknown>>)[key]?.[name]?.(
    elements,
    value,
  );

/** Whether a call failed only because the page went to another document meanwhile. */
export const wasInterrupted = (error: unknown): boolean =>
  /context was destroyed|because of a navigation/i.test(String(error));

const silentFrames = new WeakSet<Frame>();

/** Calls the agent of every frame, the page's own first. A frame that gives no answer gives `undefined`. */
export function askEveryFrame<Name extends keyof Agent>(
  page: Page,
  name: Name,
  ...values: Parameters<Agent[Name]>
): Promise<(Answer<Name> | undefined)[]> {
  const askEmbedded = async (frame: Frame): Promise<Answer<Name> | undefined> => {
    silentFrames.add(frame);
    const answer = ask(frame, name, ...values)
      .catch(() => undefined)
      .finally(() => silentFrames.delete(frame));
    return withTimeout(answer, { milliseconds: EMBEDDED_FRAME_PATIENCE, onTimeout: () => undefined });
  };
  const own = ask(page, name, ...values).catch((error: unknown) => {
    if (!wasInterrupted(error)) throw error;
    return undefined;
  });
  const embedded = page.frames().filter((frame) => frame.parentFrame() && frame.url() && !silentFrames.has(frame));
  return Promise.all([own, ...embedded.map(askEmbedded)]);
}

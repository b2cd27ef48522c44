import type { Locator } from 'playwright-core';
import { messageOf, ShotError } from '../../errors.ts';
import type { Step } from '../../options/routes.ts';
import { firstLineOf } from './failures.ts';
import { type Agent, AGENT_KEY } from './page/agent.ts';
import { invalidSelector } from './selectors.ts';
import { pause, settle, whileTimePasses } from './settle.ts';
import type { Visit } from './visit.ts';

/** Enough for a debounced search, and too little for a message that shows for a moment to go again. */
const REACTION_TIME = 1000;

const isStepFailure = (error: unknown): error is ShotError =>
  error instanceof ShotError && error.code === 'step-failed';

/** Runs the steps in order, and lets the page come to rest after each. */
export async function runSteps(visit: Visit, steps: Step[]): Promise<void> {
  for (const [index, step] of steps.entries()) {
    try {
      await runStep(visit, step);
    } catch (cause) {
      if (!isStepFailure(cause)) throw cause;
      throw new ShotError(visit.side, 'step-failed', `Step ${index + 1} failed. ${cause.message}`);
    }
  }
}

/** Turns a step's failure into a note. */
export const orNote = (visit: Visit, steps: Promise<void>): Promise<void> =>
  steps.catch((error: unknown) => {
    if (!isStepFailure(error)) throw error;
    visit.notes.add(error.message);
  });

export async function runStep(visit: Visit, step: Step): Promise<void> {
  // The pointer stays where a step left it.
  if (!('wait' in step)) visit.tab.reusable = false;
  // Never the value of `fill`, which may be a password.
  const [action, target] = 'fill' in step ? ['fill', step.fill] : (Object.entries(step)[0] ?? []);
  const timeout = Math.max(100, Math.min(visit.stepTimeout, visit.waitUntil - performance.now()));
  try {
    if ('wait' in step && typeof step.wait === 'number') await pause(visit, step.wait);
    else await whileTimePasses(visit, act(visit, step, timeout));
  } catch (error) {
    if (visit.tab.isGone) throw error;
    if (/while parsing|not a valid selector/.test(messageOf(error))) throw invalidSelector(String(target));
    throw new ShotError(
      visit.side,
      'step-failed',
      `Could not ${action === 'wait' ? 'find' : action} "${target}": ${reasonFor(error, timeout)}`,
    );
  }
  await settle(visit, 'wait' in step ? 0 : REACTION_TIME);
}

async function act({ page }: Visit, step: Step, timeout: number): Promise<void> {
  const all = (selector: string): Locator => page.locator(`css=${selector}`);
  const shown = (selector: string): Locator => all(selector).filter({ visible: true }).first();
  if ('press' in step) return page.keyboard.press(step.press);
  if ('wait' in step) return shown(String(step.wait)).waitFor({ timeout });
  if ('fill' in step) return fill(shown(step.fill), step.value, timeout);
  if ('hover' in step) return shown(step.hover).hover({ timeout });
  if (await all(step.click).evaluateAll(clickInHiddenOverlay, AGENT_KEY)) return undefined;
  return shown(step.click).click({ timeout });
}

async function fill(field: Locator, value: string, timeout: number): Promise<void> {
  if (await field.evaluate((element) => element.localName === 'select', null, { timeout }))
    await field.selectOption(value, { timeout });
  else await field.fill(value, { timeout });
}

/** Runs in the page. A step may accept a consent dialog that has already been hidden. */
function clickInHiddenOverlay(matches: Element[], key: string): boolean {
  const agent = (window as unknown as Record<symbol, Agent>)[Symbol.for(key)];
  if (matches.some((match) => match.checkVisibility())) return false;
  const hidden = matches.find((match) => agent?.isInHiddenOverlay(match)) as HTMLElement | undefined;
  hidden?.click();
  return hidden !== undefined;
}

function reasonFor(error: unknown, timeout: number): string {
  const log = messageOf(error);
  if (/Unknown key/.test(log)) return 'it is no key. Write one such as Enter, ArrowDown or Control+K.';
  if (/did not find some options/.test(log)) return 'it has no option with that value or label.';
  if (!/Timeout \d+ms exceeded/.test(log)) return firstLineOf(error);
  if (/intercepts pointer events/.test(log)) return 'another element lies over it.';
  if (/not (enabled|editable)/.test(log)) return 'it is disabled.';
  return `nothing visible matched it within ${Math.round(timeout / 100) / 10} s.`;
}

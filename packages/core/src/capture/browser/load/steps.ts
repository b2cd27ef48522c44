import { type Agent, AGENT_KEY } from '@difftool/injected';
import type { Locator } from 'playwright-core';
import type { Step } from '../../../model/page-settings.ts';
import { ShotError } from '../../../model/shot-error.ts';
import { messageOf } from '../../../util/errors.ts';
import { ask, withElements } from '../ask.ts';
import { firstLineOf } from '../failures.ts';
import { pause, settle, whileTimePasses } from '../rest/settle.ts';
import { invalidStepSelector, stepSelector } from '../selectors.ts';
import type { PageLoad } from './page-load.ts';

/** Enough for a debounced search, and too little for a message that shows for a moment to go again. */
const REACTION_TIME = 1000;

const isStepFailure = (error: unknown): error is ShotError =>
  error instanceof ShotError && error.code === 'step-failed';

/** Runs the steps in order, and lets the page come to rest after each. */
export async function runSteps(load: PageLoad, steps: Step[]): Promise<void> {
  for (const [index, step] of steps.entries()) {
    try {
      await runStep(load, step);
    } catch (cause) {
      if (!isStepFailure(cause)) throw cause;
      throw new ShotError(load.side, 'step-failed', `Step ${index + 1} failed. ${cause.message}`);
    }
  }
}

/** Turns a step's failure into a note. */
export const orNote = (load: PageLoad, steps: Promise<void>): Promise<void> =>
  steps.catch((error: unknown) => {
    if (!isStepFailure(error)) throw error;
    load.notes.add(error.message);
  });

export async function runStep(load: PageLoad, step: Step): Promise<void> {
  // The pointer stays where a step left it.
  if (!('wait' in step)) load.tab.reusable = false;
  // Never the value of `fill`, which may be a password.
  const [action, target] = 'fill' in step ? ['fill', step.fill] : (Object.entries(step)[0] ?? []);
  const timeout = Math.max(100, Math.min(load.stepTimeout, load.waitUntil - performance.now()));
  const { documents } = load.traffic;
  try {
    if ('wait' in step && typeof step.wait === 'number') await pause(load, step.wait);
    else await whileTimePasses(load, act(load, step, timeout));
  } catch (error) {
    if (load.tab.isGone) throw error;
    if (/while parsing|not a valid selector|Unknown attribute|Role must not be empty/.test(messageOf(error)))
      throw invalidStepSelector(String(target));
    throw new ShotError(
      load.side,
      'step-failed',
      `Could not ${action === 'wait' ? 'find' : action} "${target}": ${reasonFor(error, timeout)}`,
    );
  }
  await settle(load, 'wait' in step ? 0 : REACTION_TIME);
  // A page that a step led to has its own overlays, which nobody asked for.
  if (!('wait' in step) && load.traffic.documents === documents) await ask(load.page, 'keepOpened');
}

async function act(load: PageLoad, step: Step, timeout: number): Promise<void> {
  const { page } = load;
  const remember = async (target: Locator): Promise<void> => {
    const label = await target.evaluateAll(withElements, [AGENT_KEY, 'labelOf'] as const);
    load.lastClick = { ...(label as ReturnType<Agent['labelOf']>), from: page.url() };
  };
  const all = (selector: string): Locator => page.locator(stepSelector(selector));
  const shown = (selector: string): Locator => all(selector).filter({ visible: true }).first();
  if ('press' in step) return remember(all(':focus')).then(() => page.keyboard.press(step.press));
  if ('wait' in step) return shown(String(step.wait)).waitFor({ timeout });
  if ('fill' in step) return fill(load, shown(step.fill), step.value, timeout);
  if ('hover' in step) return shown(step.hover).hover({ timeout });
  if (await all(step.click).evaluateAll(withElements, [AGENT_KEY, 'clickInHiddenOverlay'] as const)) return undefined;
  await shown(step.click).waitFor({ timeout });
  await remember(shown(step.click));
  return shown(step.click).click({ timeout });
}

async function fill(load: PageLoad, field: Locator, value: string, timeout: number): Promise<void> {
  const [type, autocomplete] = await Promise.all(
    ['type', 'autocomplete'].map((name) => field.getAttribute(name, { timeout })),
  );
  if (/password|one-time-code|cc-(number|csc)/i.test(`${type} ${autocomplete}`)) load.onPassword?.(value);
  if (await field.evaluate(withElements, [AGENT_KEY, 'isSelect'] as const, { timeout }))
    await field.selectOption(value, { timeout });
  else await field.fill(value, { timeout });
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

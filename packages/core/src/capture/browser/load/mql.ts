import { AGENT_KEY } from '@difftool/injected';
import type { Mql } from '../../../model/mql.ts';
import type { Step } from '../../../model/page-settings.ts';
import { withElements } from '../ask.ts';
import { firstLineOf } from '../failures.ts';
import { settle } from '../rest/settle.ts';
import type { PageLoad } from './page-load.ts';
import { orNote, runStep } from './steps.ts';

const listOf = (entries: string | string[] | undefined): string[] => [entries ?? []].flat();
const sourceOf = (entry: string): { url: string } | { content: string } =>
  /^https?:\/\/\S+$/.test(entry) ? { url: entry } : { content: entry };

/** Does what Microlink does with these options, in its order. They are for every route, so one that fails is a note. */
export async function applyMql(load: PageLoad, mql: Mql): Promise<void> {
  const attempt = (step: Step): Promise<void> => orNote(load, runStep(load, step));
  const noteFailure = (error: unknown): void => void load.notes.add(`--mql: ${firstLineOf(error)}`);

  if (mql.waitForSelector) await attempt({ wait: mql.waitForSelector });
  if (mql.waitForTimeout) await attempt({ wait: mql.waitForTimeout });
  for (const style of listOf(mql.styles)) {
    const tag = await load.page.addStyleTag(sourceOf(style)).catch(noteFailure);
    await tag?.evaluate(withElements, [AGENT_KEY, 'markAsOurs'] as const);
  }
  for (const script of listOf(mql.scripts)) await load.page.addScriptTag(sourceOf(script)).catch(noteFailure);
  if (mql.styles ?? mql.scripts) await settle(load, 1000);
  for (const click of listOf(mql.click)) await attempt({ click });
}

import { AGENT_KEY } from '@difftool/injected';
import type { Mql } from '../../../model/mql.ts';
import type { Step } from '../../../model/page-settings.ts';
import { ask, withElements } from '../ask.ts';
import { firstLineOf } from '../failures.ts';
import { settle } from '../rest/settle.ts';
import type { PageLoad } from './page-load.ts';
import { orNote, runStep } from './steps.ts';

const listOf = (entries: string | string[] | undefined): string[] => [entries ?? []].flat();
const sourceOf = (entry: string): { url: string } | { content: string } =>
  /^https?:\/\/\S+$/.test(entry) ? { url: entry } : { content: entry };

/** A page's Content Security Policy may forbid a tag. Where it cannot be lifted, text is added without one. */
const mayUseTag = ({ tab }: PageLoad, entry: string): boolean => tab.driver.bypassesCsp || 'url' in sourceOf(entry);

async function addStyle(load: PageLoad, style: string): Promise<void> {
  if (!mayUseTag(load, style)) return ask(load.page, 'adoptStyle', style);
  const tag = await load.page.addStyleTag(sourceOf(style));
  await tag.evaluate(withElements, [AGENT_KEY, 'markAsOurs'] as const);
}

const addScript = (load: PageLoad, script: string): Promise<unknown> =>
  mayUseTag(load, script) ? load.page.addScriptTag(sourceOf(script)) : load.page.evaluate(`${script}\n;undefined`);

/** Does what Microlink does with these options, in its order. They are for every route, so one that fails is a note. */
export async function applyMql(load: PageLoad, mql: Mql): Promise<void> {
  const attempt = (step: Step): Promise<void> => orNote(load, runStep(load, step));
  const noteFailure = (error: unknown): void => void load.notes.add(`--mql: ${firstLineOf(error)}`);

  if (mql.waitForSelector) await attempt({ wait: mql.waitForSelector });
  if (mql.waitForTimeout) await attempt({ wait: mql.waitForTimeout });
  for (const style of listOf(mql.styles)) {
    await addStyle(load, style).catch(noteFailure);
  }
  for (const script of listOf(mql.scripts)) await addScript(load, script).catch(noteFailure);
  if (mql.styles ?? mql.scripts) await settle(load, 1000);
  for (const click of listOf(mql.click)) await attempt({ click });
}

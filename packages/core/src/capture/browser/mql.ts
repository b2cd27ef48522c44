import type { Mql } from '../../options/mql.ts';
import type { Step } from '../../options/routes.ts';
import { firstLineOf } from './failures.ts';
import { settle } from './settle.ts';
import { orNote, runStep } from './steps.ts';
import type { Visit } from './visit.ts';

const listOf = (entries: string | string[] | undefined): string[] => [entries ?? []].flat();
const sourceOf = (entry: string): { url: string } | { content: string } =>
  /^https?:\/\/\S+$/.test(entry) ? { url: entry } : { content: entry };

/** Does what Microlink does with these options, in its order. They are for every route, so one that fails is a note. */
export async function applyMql(visit: Visit, mql: Mql): Promise<void> {
  const attempt = (step: Step): Promise<void> => orNote(visit, runStep(visit, step));
  const noteFailure = (error: unknown): void => void visit.notes.add(`--mql: ${firstLineOf(error)}`);

  if (mql.waitForSelector) await attempt({ wait: mql.waitForSelector });
  if (mql.waitForTimeout) await attempt({ wait: mql.waitForTimeout });
  for (const style of listOf(mql.styles)) {
    const tag = await visit.page.addStyleTag(sourceOf(style)).catch(noteFailure);
    await tag?.evaluate((element: Element) => element.setAttribute('data-difftool', ''));
  }
  for (const script of listOf(mql.scripts)) await visit.page.addScriptTag(sourceOf(script)).catch(noteFailure);
  if (mql.styles ?? mql.scripts) await settle(visit, 1000);
  for (const click of listOf(mql.click)) await attempt({ click });
}

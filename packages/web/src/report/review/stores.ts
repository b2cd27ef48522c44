// Where decisions are kept: by `difftool view` when it serves the page, and otherwise in this browser.
import type { Marks, ReportData, ReviewRequest, ReviewState } from '@difftool/core/portable';
import { withStorage } from '../../ui/storage.ts';
import { type MarkChanges, withChanges } from './decisions.ts';

/** Makes the changes, and gives the state after them. It rejects with a message for the user. */
export type Store = (changes: MarkChanges) => Promise<ReviewState>;

/** One for all reports, since a key names its shot and its pixels: a rerun in another folder finds its decisions. */
const STORAGE_KEY = 'difftool-review';
const MOST_MARKS = 50_000;

export function browserStore(): Store {
  let marks: Marks = {};
  return async (changes) => {
    withStorage(
      (storage) => (marks = { ...((JSON.parse(storage.getItem(STORAGE_KEY) ?? 'null') as Marks | null) ?? marks) }),
    );
    marks = withChanges(marks, changes);
    withStorage((storage) =>
      storage.setItem(STORAGE_KEY, JSON.stringify(Object.fromEntries(Object.entries(marks).slice(-MOST_MARKS)))),
    );
    return { marks, written: [], baseline: null, problem: null };
  };
}

export const serverStore =
  ({ token, run }: NonNullable<ReportData['served']>): Store =>
  async (marks) => {
    const response = await fetch('/review', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', 'X-Difftool-Token': token },
      // Under the page's own policy, the request would carry no origin.
      referrerPolicy: 'same-origin',
      body: JSON.stringify({ run, marks } satisfies ReviewRequest),
    }).catch(() => {
      throw new Error('"difftool view" no longer answers. Start it again, and open the link that it prints.');
    });
    if (!response.ok) throw new Error((await response.text()).trim());
    return (await response.json()) as ReviewState;
  };

// Whether a side answers a page's requests as they were answered before.
import type { Answers } from '../model/load-record.ts';
import type { Mock } from '../model/mock.ts';
import type { PageInputs, PageRequest, Replay } from '../model/page-inputs.ts';
import { isAsReceived } from './answer.ts';
import { Renames } from './hashed-names.ts';
import type { SideServer } from './side-server.ts';

const MOST_TRIES = 3;

/** `renamed` is the same but for the hashed names of files that are the same in turn, or that the page did not load. */
export type Likeness = 'same' | 'renamed' | 'different';

/** Asks the server that the page came from once more. Null unless it gives what the browser got. */
export async function confirmAnswers(inputs: PageInputs, server: SideServer, mocks: Mock[]): Promise<Answers | null> {
  const answers = await Promise.all(inputs.requests.map((request) => server.ask(request, mocks)));
  const requests: Answers['requests'] = [];
  for (const [at, { received, ...request }] of inputs.requests.entries()) {
    const answer = answers[at];
    if (!answer || !isAsReceived(answer, received)) continue;
    server.unseenFor(request).markSeen(answer.digest);
    requests.push({ ...request, digest: answer.digest, hashes: answer.hashes });
  }
  if (requests.length < answers.length) return null;
  const hashes = new Set(requests.flatMap((request) => request.hashes));
  return {
    origin: server.url.origin,
    isBound: answers.some((answer) => answer?.isBound),
    requests: requests.toSorted((a, b) => a.round - b.round),
    shownHashes: [...hashes].filter((hash) => inputs.longWords.includes(hash)),
  };
}

/**
 * The answers that checks were given and this load was not, where the server goes back and forth. One that never
 * repeats itself, as with a nonce, shows its variety in every load. With `ifNothingNew`, the load's own answer must
 * be one that an earlier load had: it was then made for the sake of an answer that it did not get.
 */
export async function answersMissedBy(
  { requests }: Pick<PageInputs, 'requests'>,
  server: SideServer,
  mocks: Mock[],
  ifNothingNew = false,
): Promise<Replay[]> {
  const missed = requests.map(async ({ received, ...request }): Promise<Replay[]> => {
    const unseen = server.unseenFor(request);
    if (!unseen.answer || isAsReceived(unseen.answer, received)) return [];
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const again = await server.ask(request, mocks, true);
      if (again && isAsReceived(again, received))
        return !ifNothingNew || unseen.wasSeen(again.digest) ? unseen.take() : [];
    }
    return [];
  });
  return (await Promise.all(missed)).flat();
}

/** The same for a load that was spared. The server has just given its answers, so any other is one that it goes back from. */
export const unseenAnswersTo = (answers: Answers | null, server: SideServer): Replay[] =>
  answers?.requests.flatMap((asked) =>
    server.unseenFor(movedRequest(asked, answers.origin, server.url.origin)).take(),
  ) ?? [];

/** An address on one origin, moved to another. Any other text stays as it is. */
export const moved = (address: string, from: string, to: string): string =>
  `${address}/`.startsWith(`${from}/`) ? to + address.slice(from.length) : address;

/** The request as the same page would make it on another origin. */
export function movedRequest(request: PageRequest, from: string, to: string, renames?: Renames): PageRequest {
  const move = (address: string): string => moved(renames?.apply(address) ?? address, from, to);
  const headers = Object.entries(request.headers).map(([name, value]) => [
    name,
    /^(referer|origin)$/.test(name) ? move(value) : value,
  ]);
  return { ...request, url: move(request.url), headers: Object.fromEntries(headers) };
}

/** A secure page may not load what a plain one may. */
function mayMove({ origin, isBound, requests }: Answers, to: URL): boolean {
  const isPlainAndForeign = ({ url }: PageRequest): boolean =>
    url.startsWith('http:') && new URL(url).origin !== origin;
  return origin === to.origin || (!isBound && (origin.startsWith(to.protocol) || !requests.some(isPlainAndForeign)));
}

/**
 * It asks round by round. A request may hold what an earlier answer gave, such as a token or a cookie, so it is
 * made only once this side has itself given that answer.
 */
export async function compareAnswers(
  before: Answers,
  server: SideServer,
  mocks: Mock[],
  anew = false,
): Promise<Likeness> {
  if (!mayMove(before, server.url)) return 'different';
  const renames = new Renames(before.shownHashes);
  for (const round of Map.groupBy(before.requests, ({ round }) => round).values()) {
    const answers = await Promise.all(
      round.map((request) => {
        const here = movedRequest(request, before.origin, server.url.origin, renames);
        return anew ? server.ask(here, mocks, true) : server.askIfStill(here, mocks, request.digest);
      }),
    );
    const isAlike = round.every(({ digest, hashes }, at) => {
      const answer = answers[at];
      const isFree = !answer?.isBound || before.origin === server.url.origin;
      return answer?.digest === digest && isFree && renames.learn(hashes, answer.hashes);
    });
    if (!isAlike) return 'different';
  }
  return renames.any ? 'renamed' : 'same';
}

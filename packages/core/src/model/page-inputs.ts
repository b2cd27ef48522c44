// What a load took in. Another load that gets the same answers to the same requests paints the same.
import * as z from 'zod';

export const pageRequestSchema = z.object({
  url: z.url(),
  method: z.string(),
  /** As the page sent them, less those that the run adds for its side. */
  headers: z.record(z.string(), z.string()),
  /** `page` is the document itself. A script can read all of the answer to a request for `data`. */
  kind: z.enum(['page', 'data', 'file']),
  /** It may have been made from the answers of earlier rounds, and from no others. */
  round: z.int(),
});

export type PageRequest = z.infer<typeof pageRequestSchema>;

/** Whether making it again changes nothing on the server. Next's router asks with HEAD for each page that it links to. */
export const onlyReads = ({ method }: PageRequest): boolean => method === 'GET' || method === 'HEAD';

/** What the browser got. Null when a mock answered, or the request was refused. */
export type Received = { status: number; bodyHash: string | null } | null;

/** An answer that a server gave once, to be given to a page in the place of a new one. */
export interface Replay {
  url: string;
  status: number;
  headers: Record<string, string>;
  body: Uint8Array;
}

export interface PageInputs {
  requests: (PageRequest & { received: Received })[];
  readsClock: boolean;
  runsScripts: boolean;
  /** The words of the page's text that are long enough to hold a file's hash. */
  longWords: string;
  /** Its words, if they are few enough for a not-found page. */
  fewWords: string | null;
}

/** What is known of a shot's load, where loads are spared. */
export interface LoadHistory {
  /** No page was loaded for this shot. */
  readonly isReused: boolean;
  /** Whether it can only show that the sides are equal. To tell how they differ, the page has to be loaded. */
  isStandIn(): Promise<boolean>;
  /** Whether another load is known to look the same, so that none need be made to find noise. */
  isSteady(): Promise<boolean>;
  /** What the server answered to checks of this page and to no load, each only once. */
  missedAnswers(): Promise<Replay[]>;
  /** Tells of another load that did, or did not, look the same. */
  noteOtherLoad(isSame: boolean): void;
  /** Remembers it for later runs, with all that this one has learned. Call it once the shot is released. */
  keep(): Promise<void>;
}

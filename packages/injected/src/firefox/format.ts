/** The name of the controls in Firefox's own window. */
export const FIREFOX_KEY = 'difftoolControls';

/** One hop of a request, which waits for a ruling. */
export interface HeldRequest {
  id: number;
  tab: string;
  url: string;
  method: string;
  purpose: 'page' | 'data' | 'file';
  /** By their names in lower case. */
  headers: Record<string, string>;
}

/** The headers to change. An empty one is removed. */
export type Ruling = 'refuse' | Record<string, string>;

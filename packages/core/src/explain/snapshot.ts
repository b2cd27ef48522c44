/** What the browser knew of a page when it took the shot. It is plain JSON, so that saved shots can keep it. */
export interface Snapshot {
  version: 1;
}

/** A file of the user's sources that differs between base and head, and that head has. */
export interface ChangedFile {
  /** Relative to the repository, with forward slashes. */
  file: string;
  isNew: boolean;
  /** As in a unified diff: each line starts with `+`, `-` or a space. A binary file has none. */
  hunks: { newStart: number; lines: string[] }[];
}

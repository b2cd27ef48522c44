/** A file of the user's sources that differs between base and head, and that head has. */
export interface ChangedFile {
  /** Relative to the repository, with forward slashes. */
  file: string;
  isNew: boolean;
  /** As in a unified diff: each line starts with `+`, `-` or a space. A binary file has none. */
  hunks: { newStart: number; lines: string[] }[];
}

/** The same as a code host gives it. `patch` is the file's hunks of a unified diff, and is empty for a binary file. */
export type FilePatch = Omit<ChangedFile, 'hunks'> & { patch: string };

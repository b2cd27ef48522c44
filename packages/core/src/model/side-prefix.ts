export const PREFIX_ADVICE = 'Write site:DIR for a built site, or shots:DIR for a folder of PNG files.';

/** Takes `site:` or `shots:` off a side as the user wrote it. */
export function splitPrefix(written: string): { prefix: string | undefined; rest: string } {
  const prefix = /^(site|shots):/.exec(written)?.[0];
  return { prefix, rest: written.slice(prefix?.length) };
}

/** What a side reads, where that is a file or folder on disk. */
export const pathOnDisk = (written: string): string => splitPrefix(written).rest.replace(/^git:WORKTREE:/, '');

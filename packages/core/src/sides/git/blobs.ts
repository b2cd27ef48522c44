import { gitFailed, startGit } from '../../util/git.ts';

/** Each entry with its bytes as stored, through one git process. No filter runs, so Git LFS fetches nothing. */
export async function* withBlobs<Entry extends { id: string }>(
  entries: Entry[],
  repository: string,
): AsyncGenerator<[Entry, Buffer]> {
  const { stdout, failure } = startGit(
    ['cat-file', '--batch'],
    repository,
    entries.map(({ id }) => `${id}\n`).join(''),
  );
  let count = 0;
  for await (const blob of splitBatch(stdout)) {
    const entry = entries[count++];
    if (entry) yield [entry, blob];
  }
  const complaint = await failure;
  if (complaint !== null || count !== entries.length) throw gitFailed(complaint ?? 'its answer was cut short');
}

/** Splits what `git cat-file --batch` prints: for each object a line `ID TYPE SIZE`, its bytes and a line break. */
export async function* splitBatch(output: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let header = '';
  let record: Buffer | null = null;
  let filled = 0;
  for await (let chunk of output) {
    while (chunk.length > 0) {
      if (record) {
        const copied = chunk.copy(record, filled);
        filled += copied;
        chunk = chunk.subarray(copied);
        if (filled < record.length) continue;
        yield record.subarray(0, -1);
        record = null;
      } else {
        const end = chunk.indexOf('\n') + 1 || chunk.length;
        header += chunk.toString('latin1', 0, end);
        chunk = chunk.subarray(end);
        if (!header.endsWith('\n')) continue;
        [record, filled, header] = [Buffer.allocUnsafe(sizeIn(header) + 1), 0, ''];
      }
    }
  }
}

function sizeIn(header: string): number {
  const size = / blob (\d+)\n$/.exec(header)?.[1];
  if (size === undefined) throw gitFailed(`object ${header.trim()}`);
  return Number(size);
}

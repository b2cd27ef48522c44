import { readFileSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import path from 'node:path';
import { scratchFolder } from '@difftool/testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeWhole } from '../../src/util/files/write.ts';

vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>();
  return { ...real, rename: vi.fn<typeof real.rename>(real.rename) };
});
vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }));

test.each([
  ['win32', 'EPERM', 3, 'new'],
  ['win32', 'EBUSY', 1, 'new'],
  ['win32', 'EPERM', 50, 'old'],
  ['win32', 'ENOSPC', 1, 'old'],
  ['linux', 'EPERM', 1, 'old'],
] as const)('on %s, after %s %i times, the file is the %s one', async (platform, code, times, content) => {
  const file = path.join(scratchFolder({ 'a.json': 'old' }), 'a.json');
  const spy = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => spy.mockRestore());
  vi.mocked(rename).mockReset();
  for (let count = 0; count < times; count++)
    vi.mocked(rename).mockRejectedValueOnce(Object.assign(new Error(code), { code }));

  const failure = await writeWhole(file, 'new').catch((error: Error) => error.message);
  expect(failure?.startsWith('Cannot write') ?? false).toBe(content === 'old');
  expect(readFileSync(file, 'utf8')).toBe(content);
});

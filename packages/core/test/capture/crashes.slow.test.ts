import { setTimeout as sleep } from 'node:timers/promises';
import { page, serve, startDifftool } from '@difftool/testkit';
import { notPassing } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';
import { crash, CRASH_VICTIMS } from './support.ts';

// While tabs are opened, used and wiped.
const MOMENTS = [0, 40, 80, 120, 170, 230, 300, 440];

test.each(CRASH_VICTIMS)('whenever a %s crashes, the run goes on and passes', async (_, isVictim) => {
  for (const moment of MOMENTS) {
    const site = await serve({ '*': page('<h1>Shop</h1>') });
    const { child, result } = startDifftool([site.url, site.url, '--routes', '/\n/a\n/b\n/c\n/d\n/e']);
    await expect.poll(() => site.requests.length, { interval: 5, timeout: 60_000 }).toBeGreaterThan(0);
    await sleep(moment);

    crash(child.pid, isVictim);

    const run = await result;
    expect([moment, run.code, notPassing(run)]).toEqual([moment, 0, []]);
  }
});

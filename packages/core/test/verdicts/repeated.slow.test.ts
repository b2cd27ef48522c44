import { expect, test } from 'vitest';
import { runCases } from './cases.ts';
import { CHANCE } from './chance.cases.ts';
import { NOT_READY } from './not-ready.cases.ts';
import { HIDDEN_BY_US, UNSEEN } from './unseen.cases.ts';

test('every case has its right outcome in 10 of 10 runs', async () => {
  for (let run = 1; run <= 10; run++) {
    const { got, wanted } = await runCases({ ...NOT_READY, ...CHANCE, ...UNSEEN, ...HIDDEN_BY_US });
    expect(got, `run ${run}`).toEqual(wanted);
  }
}, 1_800_000);

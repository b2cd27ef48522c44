import { expect, test } from 'vitest';
import { keepsSteadyText, steadyStretches } from '../../src/explain/noise/steady-text.ts';

const isNoise = (first: string, second: string, head: string) =>
  keepsSteadyText(first, head, steadyStretches(first, second));

const PROSE = 'It is in stock, and it ships tomorrow from our nursery in a box of its own.';

test.each([
  ['Price $19.00 · 1000 views', 'Price $19.00 · 1002 views', 'Price $19.00 · 1001 views'],
  ['2 views so far', '3 views so far', '1 view so far'],
  ['Mon, 04 Jan 2027 12:00:01 GMT', 'Mon, 04 Jan 2027 12:00:02 GMT', 'Tue, 02 Feb 2027 09:30:00 GMT'],
  ['Stand: 4. Januar 2027, 12.00.01', 'Stand: 4. Januar 2027, 12.00.02', 'Stand: 2. März 2027, 09.30.00'],
  ['2027-01-04T12:00:01.120Z', '2027-01-04T12:00:01.480Z', '2027-02-05T09:30:00.001Z'],
  ['更新 2027年1月4日 12:00:01', '更新 2027年1月4日 12:00:02', '更新 2027年2月5日 09:30:00'],
  ['Ends in 2 days 3 hours 59 s', 'Ends in 2 days 3 hours 58 s', 'Ends in 1 day 1 hour 4 s'],
  ['Request a3f9c2-77be', 'Request 91d0ab-c4e2', 'Request ffe1d0-0a0a'],
  ['Gold $1,901.20', 'Gold $1,901.25', 'Gold $1,899.00'],
  ['Deal: Fern $19', 'Deal: Ivy $19', 'Deal: Palm $19'],
  [
    'As of 2027-01-04T12:00:01.120Z: 38 EUR',
    'As of 2027-01-04T12:00:01.480Z: 38 EUR',
    'As of 2027-02-05T09:30:00.001Z: 38 EUR',
  ],
  ['Jan 4, 2027, 11:59:58 AM', 'Jan 4, 2027, 11:59:59 AM', 'February 12, 2027 at 1:30:00 PM'],
  ['Synced 3 seconds ago', 'Synced 4 seconds ago', 'Synced just now'],
  ['Rendered in 12 ms on web-3a', 'Rendered in 9 ms on web-7f', 'Rendered in 1.2 s on web-10'],
  ['Hello', 'Hello again', 'Hello there'],
  ['0.123: 5 left', '0.456: 5 left', '0.9: 5 left'],
  ['The best time to plant a tree', 'The best fertiliser is a shadow', 'Weeds are flowers too'],
  [`7 readers. ${PROSE} At 12:00:01`, `9 readers. ${PROSE} At 12:00:02`, `8 readers. ${PROSE} At 13:10:00`],
  [PROSE, PROSE, PROSE],
])('%s, then %s: %s is noise', (first, second, head) => {
  expect(isNoise(first, second, head)).toBe(true);
});

test.each([
  ['Price $19.00 · 1000 views', 'Price $19.00 · 1002 views', 'Price $99.00 · 1001 views'],
  ['19,00 € at 12:00:01', '19,00 € at 12:00:02', '99,00 € at 12:00:03'],
  ['In stock · 1000 views', 'In stock · 1002 views', 'Sold out · 1001 views'],
  ['Updated 12:00:01', 'Updated 12:00:02', 'Updated Invalid Date'],
  ['Deal: Fern $19', 'Deal: Ivy $19', 'Deal: Palm $24'],
  ['As of 12:00:01.120: 38 EUR', 'As of 12:00:01.480: 38 EUR', 'As of 12:00:02.001: 83 EUR'],
  ['12:00:01 38 in stock', '12:00:02 38 in stock', '12:00:03 83 in stock'],
  ['Updated 12:00:01. Status: OK', 'Updated 12:00:02. Status: OK', 'Updated 12:00:03. Status: DOWN'],
  ['Updated 12:00:01', 'Updated 12:00:02', 'Updated 12:00:03 (database down)'],
  ['Updated 12:00:01', 'Updated 12:00:02', 'Updated --'],
  ['1000 views, 5 stars', '1002 views, 5 stars', '1001 views, 2 stars'],
  ['1000 views', '1002 views', '1001 errors'],
  ['Hello Ann, you owe $38', 'Hello Bob, you owe $38', 'Hello Cy, you owe $83'],
  ['1000 views', '1002 views', 'NaN views'],
  [
    `7 readers. ${PROSE} At 12:00:01`,
    `9 readers. ${PROSE} At 12:00:02`,
    `8 readers. ${PROSE.replace('in', 'out of')} At 12:00:03`,
  ],
  [PROSE, PROSE, `${PROSE} Or not.`],
])('%s, then %s: %s is a change', (first, second, head) => {
  expect(isNoise(first, second, head)).toBe(false);
});

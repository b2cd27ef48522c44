import { expect, test } from 'vitest';
import { isMistake, leftoversIn } from '../../src/explain/defects/leftovers.ts';

test.each<[string, string | null, boolean]>([
  ['$NaN', null, true],
  ['NaN% done', null, true],
  ['NaNkm', '12km', true],
  ['Your total is NaN', 'Your total is 42', true],
  ['Hello, undefined!', null, true],
  [
    'We have sent the receipt for your last three orders to undefined',
    'We have sent the receipt for your last three orders to Ana',
    true,
  ],
  ['About the undefined', 'About the studio', true],
  ['A string or undefined', null, false],
  ['Sold by [object Object]', null, true],
  ['Due on Invalid Date', null, true],
  ['Hi {{ user.name }}', null, true],
  ['Hi ${name}', null, true],
  ['You have {count} messages', 'You have 3 messages', true],
  ['%s items', '3 items', true],
  ['NaNoWriMo starts today', null, false],
  ['The order is undefined.', 'The order is unspecified.', false],
  ['Undefined behaviour', null, false],
  ['undefined behaviour', null, false],
  ['Division by zero returns NaN', null, false],
  ['Pass undefined to clear the field and start again from the defaults.', null, false],
  ['GET /users/{id}', 'GET /users/:id', false],
  ['Call it with {id}', null, false],
  ['20%s off', null, false],
])('"%s", after %j, is a mistake: %s', (text, before, expected) => {
  expect(leftoversIn(text).some((leftover) => isMistake(leftover, text, before))).toBe(expected);
});

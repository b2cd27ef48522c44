import { expect, test } from 'vitest';
import { asksForConsent } from '../src/agent/consent-words.ts';

const asks = (text, answers, names = '') => asksForConsent({ text: `${text}\n${answers.join(' ')}`, answers, names });

test.each([
  ['We use cookies to improve your experience.', ['Accept all', 'Reject']],
  ['Wir verwenden Cookies für die Statistik.', ['Akzeptieren']],
  ['Cookies keep you signed in.', ['Close'], 'cookie-bar'],
])('%s asks for consent', (...dialog) => expect(asks(...dialog)).toBe(true));

test.each([
  ['When you order, you accept our use of cookies.', ['Agree and pay']],
  ['Use our oat cookies for the base. $4.50', ['OK']],
  [
    'Our terms have changed. Deliveries now take three days, and returns are free for a month. We use cookies.',
    ['Accept'],
  ],
  ['Chocolate chip, baked this morning.', ['OK'], 'cookie-of-the-day'],
])('%s is a part of the page', (...dialog) => expect(asks(...dialog)).toBe(false));

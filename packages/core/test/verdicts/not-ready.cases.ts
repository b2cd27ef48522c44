import { setTimeout as sleep } from 'node:timers/promises';
import { page } from '@difftool/testkit';
import { failing, panel, prose, withFrame } from './cases.ts';

const SKELETON = '<div class="h-40 animate-pulse" style="height:160px;background:oklch(0.92 0.004 286)"></div>';
const SPINNER =
  '<i style="display:block;width:30px;height:30px;border:4px solid #06c;animation:turn 1s infinite"></i><style>@keyframes turn{to{transform:rotate(1turn)}}</style>';
const FILL = `<script>fetch('data').then((answer) => answer.ok ? answer.text() : Promise.reject(new Error('No plants'))).then((html) => slot.innerHTML = html)</script>`;
const fetching = (placeholder, around = '') => withFrame(`${around}<div id="slot">${placeholder}</div>${FILL}`);
const later =
  (placeholder, around = '') =>
  ({ isHead }) =>
    withFrame(
      `${around}<div id="slot">${placeholder}</div><script>setTimeout(() => slot.innerHTML = '${panel(isHead)}', 6000)</script>`,
    );
const slowData = { data: ({ isHead }) => sleep(6000, panel(isHead)) };
const SQUARE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60"><rect width="60" height="60" fill="teal"/></svg>';
const SIGN_IN = page(
  '<form><h1>Welcome back</h1><input name="email"><input type="password"><button>Go</button></form>',
);
const caught = (screen) =>
  withFrame(`<script>try { null.name } catch (error) { console.error(error); main.innerHTML = ${screen} }</script>`);
const clickLink = { steps: [{ click: 'main a' }] };

export const NOT_READY = {
  'slow-answer': { right: 'fail', page: fetching('Loading…'), files: slowData },
  'slow-part': { right: 'fail', page: fetching(SKELETON, prose(5)), files: slowData },
  'late-timer': { right: 'fail', page: later(SPINNER) },
  'late-under-heading': {
    right: 'fail',
    page: later('Loading plants...', '<h1>Plants</h1><input placeholder="Search">'),
  },
  'late-part': { right: 'fail', page: later(SKELETON, prose(5)) },
  'data-500': { right: 'error', says: 'data (HTTP 500)', page: fetching('Loading…'), files: { data: failing(500) } },
  'small-picture': { right: 'pass', page: withFrame('<img src="badge.svg">'), files: { 'badge.svg': SQUARE } },
  'splash-logo': { right: 'error', page: withFrame('<img src="logo.svg">'), files: { 'logo.svg': SQUARE } },
  'own-words-slow': { right: 'fail', page: fetching('Hämtar dina beställningar…'), files: slowData },
  'own-words-500': { right: 'error', page: fetching('Getting your orders...'), files: { data: failing(500) } },
  'coming-soon': { right: 'pass', page: withFrame('Coming soon…') },
  'data-401': { right: 'error', says: 'loading sign', page: fetching(SKELETON), files: { data: failing(401) } },
  'stuck-part': {
    right: 'warning',
    says: 'still loading',
    page: fetching(SKELETON, prose(5)),
    files: { data: failing(404) },
  },
  'grey-boxes': {
    right: 'error',
    says: 'main area is empty',
    page: withFrame('<div style="height:90px;background:#e5e7eb"></div>'),
  },
  thrown: { right: 'error', says: 'TypeError', page: withFrame('<script>window.shop.open()</script>') },
  'lost-bundle': { right: 'error', says: 'shop.js (HTTP 404)', page: withFrame('<script src="shop.js"></script>') },
  'no-landmarks': {
    right: 'error',
    page: page(
      '<div id="root"><div class="navbar"><a href="/">Plants</a> <a href="/">Orders</a></div><div></div></div>',
    ),
  },
  'loading-screen': {
    right: 'error',
    page: page(
      `${prose(20)}<div style="position:fixed;inset:0;background:#fff"><div class="spinner">Loading…</div></div>`,
    ),
  },
  'lost-stylesheet': {
    right: 'warning',
    says: 'shop.css (HTTP 404)',
    page: withFrame(`<link rel="stylesheet" href="shop.css">${prose(5)}`),
  },
  'react-router': {
    right: 'error',
    says: 'crash screen',
    page: caught(`'<h2>Unexpected Application Error!</h2><pre>' + error.stack.repeat(9) + '</pre>'`),
  },
  'own-boundary': { right: 'error', says: 'crash screen', page: caught(`'<h2>Hoppla</h2><p>' + error.message`) },
  sveltekit: { right: 'error', says: 'crash screen', page: withFrame('<h1>500</h1><p>Internal Error</p>') },
  'dev-overlay': {
    right: 'error',
    says: 'crash screen',
    page: withFrame(`${prose(20)}<vite-error-overlay>Failed to resolve import</vite-error-overlay>`),
  },
  'step-redirected': {
    right: 'error',
    says: 'sign-in page',
    route: clickLink,
    page: withFrame('<a href="orders">My orders</a>'),
    files: { orders: failing(302, { location: 'login' }), login: SIGN_IN },
  },
  'step-rerouted': {
    right: 'error',
    says: 'sign-in page',
    route: clickLink,
    page: withFrame(
      `<a href="orders" onclick="history.pushState(0, '', 'login'); main.innerHTML = form.innerHTML; return false">My orders</a><template id="form">${SIGN_IN}</template>`,
    ),
  },

  // Sound pages that look a little like those.
  'step-to-sign-in': {
    right: 'pass',
    route: clickLink,
    page: withFrame('<a href="in">Sign in</a>'),
    files: { in: failing(302, { location: 'login' }), login: SIGN_IN },
  },
  'stray-failures': {
    right: 'pass',
    page: withFrame(`<h1>Plants</h1><p>Ferns and ivy.</p><script>fetch('me'); tracker.start()</script>`),
    files: { me: failing(401) },
  },
  'about-errors': {
    right: 'pass',
    page: withFrame(`<h1>Unexpected Application Error! What it means</h1>${prose(12)}<script>tracker.start()</script>`),
  },
  'empty-list': { right: 'pass', page: withFrame('<h1>Orders</h1><p>None yet.</p>') },
  'only-a-header': { right: 'pass', page: page('<header style="height:100vh"><h1>Ferns for all</h1></header>') },
  'only-a-canvas': { right: 'pass', page: withFrame('<canvas width="600" height="400"></canvas>') },
  'spinner-sample': {
    right: 'pass',
    page: withFrame(`<h1>Spinners</h1>${prose(3)}<div class="spinner">${SPINNER}</div>`),
  },
  'loading-on-purpose': { right: 'pass', route: { allowPlaceholder: true }, page: withFrame('Loading…') },
  'changed-placeholder': {
    right: 'fail',
    route: { allowPlaceholder: true },
    page: ({ isHead }) => withFrame(`<div aria-busy="true">${panel(isHead)}</div>`),
  },
};

import { page } from '@difftool/testkit';
import { panel, prose, withFrame } from './cases.ts';

const BELOW = 'shown below the page';
const price = (isHead) => `<b>${isHead ? '$71' : '$17'}</b>`;
const small = (content) => `<div id="box" style="width:300px;height:120px;overflow:auto">${content}</div>`;
const wide = (isHead) =>
  `<div style="overflow-x:auto"><div style="display:flex;width:1700px"><div style="flex:1">${prose(4)}</div><div style="width:200px">${panel(isHead, 200)}</div></div></div>`;
const rightToLeft = (body) => page(body).replace('<meta', '<html dir="rtl"><meta');

/** Draws the rows near the window of `scroller`, which is the page when it is `window`. */
const virtual = (scroller, isHead) => `<script>
  const draw = () => {
    const first = Math.floor((${scroller}.scrollTop ?? scrollY) / 40);
    const count = Math.min(200 - first, Math.ceil((${scroller} === window ? innerHeight : 200) / 40) + 1);
    rows.innerHTML = Array.from({ length: count }, (_, at) => '<div style="position:absolute;height:40px;top:' + (first + at) * 40 + 'px">Row ' + (first + at) + (first + at === 150 ? '${price(isHead)}' : '') + '</div>').join('');
  };
  ${scroller}.addEventListener('scroll', draw); draw();
</script>`;
const lazy = (root, isHead) => `${small(`${prose(9)}<p id="late" style="height:30px"></p>`)}<script>
  new IntersectionObserver(([{ isIntersecting }]) => { if (isIntersecting) late.innerHTML = '${price(isHead)}' }, { root: ${root} }).observe(late)</script>`;
const ROWS = '<div id="rows" style="position:relative;height:8000px"></div>';
const consent = (style = 'bottom:0', words = 'We use cookies to count visits.') =>
  `<div id="ask" style="position:fixed;left:0;right:0;${style};background:#eee">${words} <button>Accept all</button></div>`;
const MAP = '<div class="map" style="height:650px;background:#cde"></div>';

export const UNSEEN = {
  'long-dialog': {
    right: 'fail',
    says: BELOW,
    page: ({ isHead }) =>
      page(
        `${prose(70)}<dialog id="d" style="width:500px">${prose(35)}${panel(isHead, 500)}</dialog><script>d.showModal()</script>`,
      ),
  },
  'fixed-layer': {
    right: 'fail',
    says: BELOW,
    page: ({ isHead }) =>
      page(
        `${prose(70)}<div style="position:fixed;inset:0;overflow:auto;background:#0008"><div style="margin:40px auto;width:500px;background:#fff">${prose(35)}${panel(isHead)}</div></div>`,
      ),
  },
  'wide-table': { right: 'fail', says: 'background-color', page: ({ isHead }) => page(prose(4) + wide(isHead)) },
  'small-scroller': {
    right: 'listed',
    says: '"$17" → "$71"',
    page: ({ isHead }) => page(prose(4) + small(prose(3) + price(isHead))),
  },
  'nested-scrollers': {
    right: 'listed',
    says: '"$17" → "$71"',
    page: ({ isHead }) => page(small(`${prose(4)}<pre style="overflow:auto">${'-'.repeat(90)}${price(isHead)}</pre>`)),
  },
  chat: {
    right: 'listed',
    says: '"$17" → "$71"',
    page: ({ isHead }) =>
      page(
        `<div style="height:150px;overflow:auto;display:flex;flex-direction:column-reverse">${prose(8)}${price(isHead)}</div>`,
      ),
  },
  carousel: {
    right: 'fail',
    page: ({ isHead }) =>
      page(
        `<div style="display:flex;overflow:auto">${[false, false, isHead].map((on) => `<div style="flex:0 0 100%">Slide${panel(on)}</div>`).join('')}</div>`,
      ),
  },
  'text-area': {
    right: 'listed',
    page: ({ isHead }) => page(`<textarea rows="3">${'Ivy\n'.repeat(9)}${isHead ? 71 : 17}</textarea>`),
  },
  frame: {
    right: 'fail',
    says: BELOW,
    page: page(`${prose(4)}<iframe src="inner" width="600" height="200"></iframe>`),
    files: { inner: ({ isHead }) => page(prose(15) + panel(isHead)) },
  },
  'foreign-frame': {
    right: 'fail',
    says: BELOW,
    page: page(`${prose(4)}<iframe sandbox="allow-scripts" src="inner" width="600" height="200"></iframe>`),
    files: { inner: ({ isHead }) => page(prose(15) + panel(isHead)) },
  },
  'scroller-in-frame': {
    right: 'warning',
    says: 'could not be shot differs',
    page: page('<iframe src="inner" width="600" height="200"></iframe>'),
    files: { inner: ({ isHead }) => page(small(prose(5) + price(isHead))) },
  },
  'virtual-list': {
    right: 'listed',
    says: '"$17" → "$71"',
    page: ({ isHead }) =>
      page(`<div id="list" style="height:200px;overflow:auto">${ROWS}</div>${virtual('list', isHead)}`),
  },
  'virtual-page': {
    right: 'listed',
    says: '"$17" → "$71"',
    page: ({ isHead }) => page(ROWS + virtual('window', isHead)),
  },
  'lazy-in-scroller': { right: 'listed', says: '"$17" → "$71"', page: ({ isHead }) => page(lazy('null', isHead)) },
  'lazy-with-root': { right: 'listed', says: '"$17" → "$71"', page: ({ isHead }) => page(lazy('box', isHead)) },
  'thin-scroller': {
    right: 'listed',
    page: ({ isHead }) =>
      page(
        `${prose(2)}<pre style="overflow:auto;line-height:14px;width:200px">${'-'.repeat(90)}${price(isHead)}</pre>`,
      ),
  },
  'in-shadow-root': {
    right: 'listed',
    page: ({ isHead }) =>
      page(
        `${prose(2)}<div id="host"></div><script>host.attachShadow({ mode: 'open' }).innerHTML = '${small(prose(6) + price(isHead))}'</script>`,
      ),
  },
  'wheel-driven': {
    right: 'fail',
    page: ({ isHead }) =>
      page(
        `<div style="height:100vh;overflow:hidden"><h1 style="height:100vh;margin:0">One</h1>${panel(isHead)}</div><script>addEventListener('wheel', () => {})</script>`,
      ),
  },
  'starts-to-scroll': {
    right: 'warning',
    says: 'on head alone',
    page: ({ isHead }) =>
      page(
        `<div style="height:120px;overflow:auto"><div style="height:120px">Orders</div>${isHead ? prose(9) : ''}</div>`,
      ),
  },
  'last-line-above-new-scroller': {
    right: 'warning',
    says: '"$17" → "$71"',
    page: ({ isHead }) =>
      page(
        small(prose(4) + price(isHead)) +
          `<div style="height:120px;overflow:auto"><div style="height:120px">Orders</div>${isHead ? prose(9) : ''}</div>`,
      ),
  },
  'faint-text-in-scroller': {
    right: 'listed',
    says: 'color #767676 → #8f8f8f',
    page: ({ isHead }) => page(small(`${prose(4)}<p style="color:${isHead ? '#8f8f8f' : '#767676'}">Sold out</p>`)),
  },
  'time-in-scroller': { right: 'pass', page: () => page(small(`${prose(4)}<p>${new Date().toISOString()}</p>`)) },
  'mask-in-scroller': {
    right: 'pass',
    route: { mask: 'b' },
    page: ({ isHead }) => page(small(prose(4) + price(isHead))),
  },
  'same-scrollers': { right: 'pass', page: page(small(prose(9)) + wide(false)) },
  'rtl-parked-link': {
    right: 'fail',
    page: ({ isHead }) =>
      rightToLeft(
        `<a href="#top" style="position:absolute;left:-9999px">Skip</a><div style="width:300px">${panel(isHead)}</div>${prose(4)}`,
      ),
  },
  'rtl-overflow': {
    right: 'fail',
    page: ({ isHead }) =>
      rightToLeft(
        `<div style="display:flex;width:1700px"><div style="flex:1">${prose(4)}</div><div style="width:200px">${panel(isHead)}</div></div>`,
      ),
  },
  'rtl-table': { right: 'fail', says: BELOW, page: ({ isHead }) => rightToLeft(prose(4) + wide(isHead)) },
  'replaced-globals': {
    right: 'fail',
    page: ({ isHead }) =>
      page(`${prose(70)}<div id="late" style="opacity:0">${panel(isHead, 500)}</div><script>function scrollTo() {} function getComputedStyle() {} class Text {} var innerHeight = 0;
    addEventListener('scroll', () => { if (document.scrollingElement.scrollTop > 1500) late.style.opacity = 1 })</script>`),
  },
};

export const HIDDEN_BY_US = {
  'dialog-over-mask': {
    right: 'fail',
    route: { mask: '.map' },
    page: ({ isHead }) =>
      withFrame(
        `${MAP}<dialog id="d" style="width:420px"><h2>Confirm</h2>${panel(isHead, 120)}</dialog><script>d.showModal()</script>`,
      ),
  },
  'new-over-mask': {
    right: 'fail',
    route: { mask: '.map' },
    page: ({ isHead }) =>
      withFrame(
        `${isHead ? `<div style="position:absolute;top:99px;width:400px">${panel(true, 200)}</div>` : ''}${MAP}`,
      ),
  },
  'caption-over-mask': {
    right: 'listed',
    says: '"$17" → "$71"',
    route: { mask: 'canvas' },
    page: ({ isHead }) =>
      page(
        `<canvas id="c" width="600" height="300"></canvas><p style="position:absolute;top:90px">${price(isHead)}</p><script>const pen = c.getContext('2d'); pen.fillStyle = '${isHead ? 'red' : 'blue'}'; pen.fillRect(0, 0, 600, 300)</script>`,
      ),
  },
  'mask-under-caption': {
    right: 'pass',
    route: { mask: 'canvas' },
    page: ({ isHead }) =>
      page(
        `<canvas id="c" width="600" height="300"></canvas><p style="position:absolute;top:90px">Ferns</p><script>const pen = c.getContext('2d'); pen.fillStyle = '${isHead ? 'red' : 'blue'}'; pen.fillRect(0, 0, 600, 300)</script>`,
      ),
  },
  'mask-over-picture': {
    right: 'pass',
    route: { mask: 'span' },
    page: ({ isHead }) =>
      page(
        `<div style="position:absolute;inset:0 0 50%;background:#9c9"></div><p style="position:relative"><span>${isHead ? 'A much longer name' : 'Ann'}</span></p>`,
      ),
  },
  'invisible-mask': {
    right: 'fail',
    route: { mask: '.ad' },
    page: ({ isHead }) =>
      page(
        `${prose(2)}${panel(isHead)}<div class="ad" style="position:absolute;inset:0;opacity:0;background:#fff">Sale</div>`,
      ),
  },
  'transparent-mask': {
    right: 'fail',
    route: { mask: '.toasts' },
    page: ({ isHead }) =>
      page(
        `${prose(2)}${panel(isHead)}<div class="toasts" style="position:fixed;inset:0"><p style="width:90px;background:#fff">${Math.random()}</p></div>`,
      ),
  },
  'focus-ring': {
    right: 'fail',
    route: { element: 'button', steps: [{ press: 'Tab' }] },
    page: ({ isHead }) =>
      page(
        '<button style="margin:30px">Order</button>',
        `button:focus{outline:3px solid ${isHead ? 'red' : 'blue'};outline-offset:2px}`,
      ),
  },
  checkout: {
    right: 'fail',
    page: ({ isHead }) =>
      withFrame(
        `${prose(4)}<div style="position:fixed;inset:0 0 0 auto;width:360px;background:#fff">${panel(isHead)}<small>When you order, you accept our use of cookies.</small><button>Agree and pay</button></div>`,
      ),
  },
  'opened-settings': {
    right: 'fail',
    route: { steps: [{ click: '#open' }] },
    page: ({ isHead }) =>
      withFrame(
        `<button id="open" onclick="prefs.hidden = false">Cookies</button><div id="prefs" hidden style="position:fixed;inset:20%;background:#fff">We use cookies. ${panel(isHead)}<button>Accept</button></div>`,
      ),
  },
  'opened-in-vendor': {
    right: 'fail',
    route: { steps: [{ click: '#open' }] },
    page: ({ isHead }) =>
      withFrame(
        `<button id="open" onclick="prefs.hidden = false">Cookies</button><div id="onetrust-consent-sdk">${consent()}<div id="prefs" hidden style="position:fixed;inset:20%">${panel(isHead)}</div></div>`,
      ),
  },
  'same-consent': { right: 'pass', route: { steps: [{ click: 'nav' }] }, page: withFrame(prose(4) + consent()) },
  'consent-grown': {
    right: 'warning',
    says: 'differs between the sides',
    page: ({ isHead }) => withFrame(prose(4) + consent(isHead ? 'top:0;bottom:0' : undefined)),
  },
  'consent-gone': {
    right: 'warning',
    says: 'is gone from head',
    page: ({ isHead }) => withFrame(prose(4) + (isHead ? '' : consent())),
  },
};

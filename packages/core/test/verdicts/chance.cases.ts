import { page } from '@difftool/testkit';
import { failing, panel, prose } from './cases.ts';

const offer = (which, rest = '') =>
  page(
    `<h1 style="height:300px;background:${['#d8ecd8', '#f2b66d', '#123'][which]}">Offer ${which}</h1>${prose(25)}${rest}`,
  );
const inTurn =
  (onBase, onHead, write = (which) => offer(which)) =>
  ({ isHead, nth }) =>
    write((isHead ? onHead : onBase).at(Math.min(nth, 6) - 1) ?? 0, isHead);
const picks = (before, saturation = 80) =>
  page(
    `<div id="picks"></div>${prose(30)}<script>Math.random(); ${before}; for (let n = 0; n < 4; n++) picks.innerHTML += '<div style="height:80px;background:hsl(' + Math.random() * 360 + ',${saturation}%,50%)"></div>'</script>`,
  );
const styled = page(`<link rel="stylesheet" href="shop.css"><main>${prose(10)}</main>`);
const firstOn = (side, fault, sound) => (load) =>
  load.isHead === (side === 'head') && load.nth === 1 ? fault(load) : sound;
const drop = ({ request }) => void request.socket.destroy();
const printing = (what, rest = '') =>
  page(
    `<p id="own" style="font-size:50px;width:700px"></p>${rest}${prose(4)}<script>own.textContent = ('Share ' + ${what} + ' ').repeat(4)</script>`,
  );
const swatch = () =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 1"><rect width="3" height="1" fill="hsl(${Math.random() * 360},80%,${20 + Math.random() * 60}%)"/></svg>`;
const lostOnHead = (load) => (load.isHead ? failing(404)(load) : swatch());
const stamped =
  (write) =>
  ({ isHead }) =>
    page(`${prose(4)}<p>${write(new Date().toISOString(), isHead)}</p>`);

export const CHANCE = {
  experiment: { right: 'warning', says: 'on one of two loads', page: inTurn([0], [1, 0]) },
  'experiment-and-change': { right: 'fail', page: inTurn([0], [1, 0], (which, isHead) => offer(which, panel(isHead))) },
  offers: { right: 'pass', page: inTurn([0, 0, 0, 1, 2], [2, 0]) },
  'whole-variants': {
    right: 'pass',
    page: inTurn([0, 0, 1], [1, 0], (which) =>
      which ? page(`<table><tr><td>${panel(true)}<td>Sale</table><ul><li>Ferns<li>Ivy</ul>`) : offer(0),
    ),
  },
  'steady-change': { right: 'fail', page: inTurn([0], [1, 1, 1, 1, 1, 1]) },
  'one-more-draw': { right: 'pass', page: ({ isHead }) => picks(isHead ? 'Math.random()' : '') },
  'restyled-draws': { right: 'fail', page: ({ isHead }) => picks('', isHead ? 0 : 80) },
  'own-origin': {
    right: 'pass',
    says: 'prints its own address',
    page: ({ isHead }) => printing('location.origin', `<!-- ${isHead} -->`),
  },
  'own-origin-same-files': { right: 'pass', page: printing('location.origin') },
  'own-origin-and-change': { right: 'fail', page: ({ isHead }) => printing('location.host', panel(isHead)) },
  'field-named-style': {
    right: 'pass',
    page: () =>
      page(
        `<h1 style="font-size:80px">Guest ${Math.random()}</h1><form style="margin:9px"><input name="style"><input name="children"></form>${prose(15)}`,
      ),
  },
  'stylesheet-503-once': {
    right: 'pass',
    says: 'loaded again',
    page: styled,
    files: { 'shop.css': firstOn('base', failing(503), 'main{background:#9a6}') },
  },
  'page-429-once': { right: 'pass', page: firstOn('head', failing(429, { 'retry-after': '1' }), page(prose(3))) },
  'dropped-twice': { right: 'pass', page: (load) => (load.isHead && load.nth < 3 ? drop(load) : page(prose(3))) },
  'always-502': {
    right: 'error',
    says: 'HTTP 502',
    page: (load) => (load.isHead ? failing(502)(load) : page(prose(3))),
  },
  'crashes-once': {
    right: 'warning',
    says: 'broken on one of two loads',
    page: firstOn('head', () => page('<script>shop.open()</script>'), page(prose(3))),
  },

  'amount-beside-time': { right: 'listed', page: stamped((now, isHead) => `At ${now}: ${isHead ? 71 : 17} EUR`) },
  'word-beside-time': {
    right: 'listed',
    page: stamped((now, isHead) => `Checked ${now}. Orders: ${isHead ? 'SHUT' : 'OK'}`),
  },
  'time-alone': { right: 'pass', page: stamped((now) => `Checked ${now}. Orders: OK`) },
  'lost-rotating-image': {
    right: 'fail',
    page: () => page(`<img src="a.svg?${Math.random()}" width="900" height="300">${prose(25)}`),
    files: { 'a.svg': lostOnHead },
  },
  'lost-rotating-background': {
    right: 'fail',
    page: () => page(`<div style="height:300px;background:url(a.svg?${Math.random()}) 0/cover"></div>${prose(25)}`),
    files: { 'a.svg': lostOnHead },
  },
};

import { page } from '@difftool/testkit';
import { block, BLUE, compareSites, RED } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';

const smooth = (colour, css) =>
  page(
    `<div id="wrapper"><div id="content">${block('blue', 2000)}<p id="late">.</p>${block('blue', 1000)}</div></div><script>
    document.body.style.height = content.offsetHeight + 'px';
    new IntersectionObserver(([{ isIntersecting }]) => late.classList.toggle('in', isIntersecting)).observe(late);
    let y = 0;
    const glide = () => { y += (scrollY - y) / 20; content.style.transform = 'translateY(' + -y + 'px)' };
    addEventListener('scroll', glide); setInterval(glide, 50)</script>`,
    `${css}#late{margin:0;height:100px;opacity:0;background:${colour}}#late.in{opacity:1}`,
  );

test('content that a smooth-scrolling script moves inside a fixed wrapper is shot whole', async () => {
  const run = await compareSites((colour) => ({
    '/wrapper': smooth(colour, '#wrapper{position:fixed;inset:0;height:100%;overflow:hidden}'),
    '/content': smooth(colour, '#content{position:fixed;top:0;width:100%}'),
  }));
  for (const route of ['/wrapper', '/content']) {
    const image = run.image(route);
    expect([image.height, ...[1999, 2000, 2099, -1].map((y) => image.at(600, y))], route).toEqual([
      3100,
      BLUE,
      RED,
      RED,
      BLUE,
    ]);
    expect(run.route(route).notes, route).toEqual([]);
  }
  expect(run.summary.causes).toMatchObject([{ property: 'background-color', routes: ['/wrapper', '/content'] }]);
});

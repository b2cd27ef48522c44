import { page } from '@difftool/testkit';
import { block, compareSites, RED, WHITE } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';

const byClass = (line) => `onscroll = () => late.classList.toggle('in', late.getBoundingClientRect().top < ${line})`;

/** Fades and slides in over a second and a half while the condition holds, and back out while it does not. */
const byTween = (condition) => `let progress = 0, goal = 0;
  const draw = () => { late.style.opacity = progress / 30; late.style.translate = '0 ' + (60 - progress * 2) + 'px' };
  setInterval(() => { if (progress !== goal) draw((progress += Math.sign(goal - progress))) }, 50);
  onscroll = () => { const top = late.offsetTop - scrollY; goal = ${condition} ? 30 : 0 }`;

test('what scrolling reveals and scrolling back hides is shown as it ends up', async () => {
  const cases = {
    '/edge': [690, byClass(680)],
    '/middle': [450, byClass(400)],
    '/edge-tween': [700, byTween('top < 640')],
    '/low-tween': [1500, byTween('top < 640')],
    '/only-in-view': [1500, byTween('top < 640 && top > 0')],
    '/last': [3000, byTween('top < 790'), 0],
    '/scrubbed': [700, 'onscroll = () => (late.style.opacity = Math.min(1, 0.1 + scrollY / 300))'],
    '/bar': [0, 'onscroll = () => late.classList.toggle("in", scrollY > 0)'],
  };
  const run = await compareSites((colour) =>
    Object.fromEntries(
      Object.entries(cases).map(([route, [top, script, below = 2000]]) => [
        route,
        page(
          `${block('white', top)}${block(colour, 40, 'id=late')}${block('none', below + 60)}<script>${script}</script>`,
          '#late{opacity:0}#late.in{opacity:1}',
        ),
      ]),
    ),
  );
  for (const [route, [top]] of Object.entries(cases)) {
    const colour = route === '/bar' ? WHITE : RED;
    expect(
      [0, 39, 40].map((y) => run.image(route).at(600, top + y)),
      route,
    ).toEqual([colour, colour, WHITE]);
  }
});

import { page } from '@difftool/testkit';
import { block, compareSites, RED } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';

test('a Swiper stays on its first slide, while a loading screen with the same delay lifts', async () => {
  const run = await compareSites((colour) => ({
    '/': page(
      `${block(colour, 100, 'id=show')}${block('black', 100, 'id=loading')}<script>
      setTimeout(() => (loading.style.background = '${colour}'), 2500);
      setTimeout(() => {
        let timer;
        const queue = () => (timer = setTimeout(() => { show.style.background = 'black'; queue() }, 2500));
        show.className = 'swiper swiper-initialized';
        show.swiper = { autoplay: { running: true, stop() { this.running = false; clearTimeout(timer) } } };
        queue();
      }, 200)</script>`,
    ),
  }));
  expect([50, 150].map((y) => run.image('/').at(600, y))).toEqual([RED, RED]);
});

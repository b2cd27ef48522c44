import { page } from '@difftool/testkit';
import { after, block, compareSites, notPassing, occupyCore, repeated } from '@difftool/testkit/site-pairs';
import { expect, test } from 'vitest';
import { isReddish, VIDEO } from './video.ts';

test('videos on and below the first screen show their first frame in 160 loads on a busy machine', async () => {
  const video = '<video src="/_video" autoplay muted loop style="display:block;width:100px;height:100px"></video>';
  const routes = repeated('/', 80);
  occupyCore();
  occupyCore();
  const run = await compareSites(
    () => ({
      '/_video': after(0, VIDEO, 'video/webm'),
      '/wait.txt': after(() => Math.random() * 500, ''),
      '/': page(`${video}${block('white', 4000)}${video}<script>fetch('/wait.txt')</script>`),
    }),
    { routes },
  );
  expect(notPassing(run)).toEqual([]);
  const isOnFirstFrame = (image) => isReddish(image.at(50, 50)) && isReddish(image.at(50, -50));
  expect(routes.filter((route) => !isOnFirstFrame(run.image(route)))).toEqual([]);
});

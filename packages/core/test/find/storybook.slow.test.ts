import { difftool, scratchFolder } from '@difftool/testkit';
import { editedCopy } from '@difftool/testkit/real-sites';
import { builtStorybook } from '@difftool/testkit/storybook';
import { expect, test } from 'vitest';

test('in a real Storybook, a recoloured button fails and a story that throws is an error', async () => {
  const head = editedCopy(builtStorybook(), scratchFolder(), { 'kit.css': (css) => css.replace('#1565c0', '#c62828') });
  const { summary } = await difftool([builtStorybook(), head, '--storybook']);
  expect(summary.routes).toMatchObject([
    { route: 'button--plain', status: 'unchanged' },
    { route: 'button--primary', status: 'changed', verdict: 'fail' },
    { route: 'card--broken', status: 'error', error: { message: expect.stringContaining('The card has no title') } },
    { route: 'card--simple', status: 'unchanged' },
  ]);
  expect(summary.routes[1].headSize?.width).toBeLessThan(200);
});

test('a story that only one side has is added or removed', async () => {
  const without = (id: string) =>
    editedCopy(builtStorybook(), scratchFolder(), {
      'index.json': (json) => JSON.stringify(JSON.parse(json, (key, value) => (key === id ? undefined : value))),
    });
  const sides = [without('button--plain'), without('card--simple')];
  const { code, summary } = await difftool([...sides, '--storybook', '--exclude', '*--broken']);
  expect(summary.routes.map(({ route, status }) => [route, status])).toEqual([
    ['button--plain', 'added'],
    ['button--primary', 'unchanged'],
    ['card--simple', 'removed'],
  ]);
  expect(code).toBe(0);
});

export type StoryState = { is: 'rendering' | 'shown' | 'missing' } | { is: 'broken'; message: string };

export function storyState(): StoryState {
  const shows = (name: string): boolean => document.body?.classList.contains(`sb-show-${name}`);
  if (shows('nopreview')) return { is: 'broken', message: 'it has no preview' };
  if (shows('errordisplay')) {
    const message = document.querySelector('#error-message')?.textContent?.trim().split('\n')[0] ?? '';
    return message.startsWith("Couldn't find story matching")
      ? { is: 'missing' }
      : { is: 'broken', message: message.slice(0, 300) };
  }
  // The class comes before a play function has ended.
  const { __STORYBOOK_PREVIEW__: preview } = window as {
    __STORYBOOK_PREVIEW__?: { currentRender?: { phase?: string } };
  };
  const phase = preview?.currentRender?.phase ?? 'finished';
  return { is: shows('main') && /^(finished|completed|errored|aborted)$/.test(phase) ? 'shown' : 'rendering' };
}

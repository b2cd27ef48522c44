import * as backgroundWork from './background-work.ts';
import * as clock from './clock.ts';
import * as dom from './dom.ts';

/** Closes the browser's own message at an invalid field, which is never drawn the same way twice. */
export function closeBubbles(): void {
  const FADE_OUT = 300;
  let isClosing = false;
  for (const name of ['blur', 'focusout', 'focus', 'focusin'])
    dom.listen(name, (event) => isClosing && event.stopImmediatePropagation());

  async function close(field: HTMLElement): Promise<void> {
    await clock.idle();
    // A field that was only checked has no message, and does not get the focus.
    if (!field.matches(':focus')) return;
    isClosing = true;
    field.blur();
    field.focus({ preventScroll: true });
    isClosing = false;
    backgroundWork.expect(field, FADE_OUT);
  }
  dom.listen('invalid', ({ target }) => void close(target as HTMLElement));
}

import { OURS } from '../marks.ts';

/** The property of `window` that holds the attached agent, for as long as a shot takes. */
export const ATTACHED_KEY = 'difftool.attached';

/** The property of `window` that says whether the page follows scrolling. Only our `test` has it set. */
export const FOLLOWS_SCROLLING_KEY = 'difftool.followsScrolling';

/** With a number after it, the attribute on what one of a test's locators matches. */
export const LOCATED = `${OURS}-located-`;

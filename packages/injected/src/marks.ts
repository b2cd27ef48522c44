// How the agent marks what it adds to a page, so that a snapshot can see through it.

/** An attribute on each element that is ours. */
export const OURS = 'data-difftool';
/** An attribute with the values that the page itself had, as JSON, where they are overridden. */
export const OWN_VALUES = 'data-difftool-own';
/** An attribute on a fixed layer that is repeated down the page. */
export const REPEATED = 'data-difftool-repeated';
/** The media list of each style sheet that is ours and has no element. */
export const OUR_SHEET_MEDIA = 'all, difftool';

import { repeatBackdrop } from './backdrops.ts';
import * as dom from './dom.ts';
import { unfixBackground } from './fixed-backgrounds.ts';
import { uncoverFooter } from './footers.ts';
import { lengthenSidebars } from './sidebars.ts';
import type { Survey } from './unfolder.ts';

/** Lays out along the page what is tied to the screen, and so seen by a visitor further down too. */
export function spreadPinned(survey: Survey, mask: string[]): void {
  const { fixed, sticky, fixedBackgrounds, blocks } = survey;
  if (dom.pageHeight() <= innerHeight) return;
  const footers = [...fixed, ...sticky].filter((element) => uncoverFooter(element));
  lengthenSidebars(survey);

  // The styles of pseudo-elements are slow to read, so only likely owners of a background are asked.
  const owners = blocks.filter(
    (element) =>
      element === document.body ||
      element === document.documentElement ||
      element.parentElement === document.body ||
      (element.offsetHeight >= innerHeight / 4 && element.offsetWidth >= innerWidth / 3),
  );
  const pseudos = owners.flatMap((owner) =>
    (['::before', '::after'] as const).flatMap((pseudo) => {
      const style = getComputedStyle(owner, pseudo);
      return style.content === 'none' ? [] : { owner, pseudo, style };
    }),
  );
  for (const { owner, pseudo, style } of pseudos) {
    if (style.position === 'fixed') repeatBackdrop(owner, pseudo);
    else if (style.backgroundAttachment.includes('fixed')) unfixBackground(owner, pseudo);
  }
  for (const element of fixedBackgrounds) unfixBackground(element, '');
  // A mask would cover only the first of the copies.
  const masked = new Set(mask.flatMap((selector) => dom.all(selector)).flatMap((element) => dom.lineage(element)));
  for (const element of fixed) if (!masked.has(element) && !footers.includes(element)) repeatBackdrop(element, '');
}

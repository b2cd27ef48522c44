import type { RepeatBackdrop } from './backdrops.ts';
import type { Dom } from './dom.ts';
import type { unfixBackground } from './fixed-backgrounds.ts';
import type { uncoverFooter } from './footers.ts';
import type { Override } from './overrides.ts';
import type { lengthenSidebars } from './sidebars.ts';
import type { Stacking } from './stacking.ts';
import type { Survey } from './unfold.ts';

/** Lays out along the page what is tied to the screen, and so seen by a visitor further down too. */
export function spreadPinned(
  parts: {
    dom: Dom;
    override: Override;
    stacking: Stacking;
    lengthenSidebars: typeof lengthenSidebars;
    uncoverFooter: typeof uncoverFooter;
    repeatBackdrop: RepeatBackdrop;
    unfixBackground: typeof unfixBackground;
  },
  survey: Survey,
  mask: string[],
): void {
  const { dom, override, repeatBackdrop } = parts;
  const { fixed, sticky, fixedBackgrounds, blocks } = survey;
  if (dom.pageHeight() <= innerHeight) return;
  const footers = [...fixed, ...sticky].filter((element) => parts.uncoverFooter(parts, element));
  parts.lengthenSidebars(dom, override, survey);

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
    else if (style.backgroundAttachment.includes('fixed')) parts.unfixBackground(override, owner, pseudo);
  }
  for (const element of fixedBackgrounds) parts.unfixBackground(override, element, '');
  // A mask would cover only the first of the copies.
  const masked = new Set(mask.flatMap((selector) => dom.all(selector)).flatMap((element) => dom.lineage(element)));
  for (const element of fixed) if (!masked.has(element) && !footers.includes(element)) repeatBackdrop(element, '');
}

/** What a pixel of diff.png shows. The first three are followed by darker shades that carry the page's own picture. */
export const Mark = { same: 0, inserted: 4, removed: 8, changed: 12, faint: 13, ring: 14 } as const;

/**
 * diff.png's colours as 0xRRGGBB, by `Mark`. Blue, orange and yellow differ in lightness as well as in hue, so they stay
 * apart for colour-blind readers. `changed` alone has no green, which lets a colour filter pick it out.
 */
export const PALETTE: readonly number[] = [
  [0xffffff, 0xf0f0f0, 0xd2d2d2, 0xadadad],
  [0xa8d4ff, 0x94c6f8, 0x5f9fe0, 0x2a6cb8],
  [0xffb061, 0xf7a04a, 0xd67c28, 0xa35410],
  [0xd6007a],
  [0xfff08a],
  [0x303030],
].flat();

// An image or a font that does not load.
import { computed } from '../style.ts';
import { isPseudo } from '../tree.ts';
import { type Page, type Part, seenBoxes } from './parts.ts';
import { showsMarks } from './picture.ts';
import type { Sides, Suspect } from './sides.ts';

/** In CSS pixels. Anything smaller counts visitors or makes room. */
const LEAST_IMAGE_SIZE = 8;

const isBroken = ({ data }: Part): boolean => data.tag === 'img' && data.natural === '0×0';
const isLoaded = ({ data }: Part): boolean => data.tag === 'img' && !!data.natural && data.natural !== '0×0';

const backgroundsOf = ({ values }: Part): string[] =>
  Array.from(values['background-image']?.matchAll(/url\(([^)]*)\)/g) ?? [], ([, address]) => address!);

/** The address that an element fails to show. It is empty for an image that has none. */
function failureOf(part: Part, { facts }: Page): string | undefined {
  if (isBroken(part)) return part.data.image ?? '';
  return facts?.failedBackgrounds.length
    ? backgroundsOf(part).find((address) => facts.failedBackgrounds.includes(address))
    : undefined;
}

const isLargeEnough = (part: Part, page: Page): boolean =>
  seenBoxes(part, page).some(({ width, height }) => Math.min(width, height) >= LEAST_IMAGE_SIZE * page.scale);

function missingImages(sides: Sides): Suspect[] {
  const { base, head } = sides;
  const failedOnBase = new Set(base?.parts.map((part) => failureOf(part, base)));
  return head.parts.flatMap((subject): Suspect[] => {
    const address = subject.isDrawn ? failureOf(subject, head) : undefined;
    if (address === undefined || (address && failedOnBase.has(address))) return [];
    // An older snapshot cannot say that the background was there.
    if (!isBroken(subject) && base && !base.facts) return [];
    const twin = sides.twinOf(subject);
    if (twin && failureOf(twin, base!) !== undefined) return [];
    const before =
      twin && (isLoaded(twin) || backgroundsOf(twin).length > 0) && isLargeEnough(twin, base!) ? twin : null;
    // Another host's new image may only be out of this machine's reach, or blocked.
    if (!before && (!/^\/(?!\/)/.test(address) || !isLargeEnough(subject, head))) return [];
    // Without a text to stand in for it, a broken image has no size.
    const box = isLargeEnough(subject, head) ? subject.box : { ...before!.box, x: subject.box.x, y: subject.box.y };
    const name = address && !address.startsWith('#') ? `The image ${address}` : 'An image';
    const sentence = `${name} ${before?.data.image === address || (before && !address) ? 'no longer loads' : 'does not load'}`;
    const confirm: Suspect['confirm'] = (pictures) =>
      (
        before
          ? sides.hasChanged(box) || !isLargeEnough(subject, head)
          : !isBroken(subject) || showsMarks(pictures.head, box)
      )
        ? sentence
        : null;
    return [{ kind: 'missing-asset', subject, box, confirm }];
  });
}

const firstFamilyOf = ({ node }: Part): string =>
  /^"([^"]*)"|^[^,]*/.exec(computed(node.style, 'font-family'))!.findLast(Boolean)?.toLowerCase() ?? '';

function missingFonts(sides: Sides): Suspect[] {
  const [before, after] = [sides.base?.facts, sides.head.facts];
  if (!after || (sides.base && !before)) return [];
  const has = (families: string[] | undefined, family: string): boolean =>
    !!families?.some((name) => name.toLowerCase() === family.toLowerCase());
  // A style sheet that declared the font may be gone, while the text still asks for it.
  const lost = [
    ...after.failedFonts.filter((family) => !has(before?.failedFonts, family)),
    ...(before?.loadedFonts.filter((family) => !has(after.loadedFonts, family)) ?? []),
  ];
  const { head } = sides;
  return [...new Set(lost)].flatMap((family): Suspect[] => {
    const isIcon = (part: Part): boolean => isPseudo(part.node) && /^"[^"]/.test(part.values.content ?? '');
    const subject = [...head.texts, ...head.parts.filter(isIcon)].find(
      (part) =>
        firstFamilyOf(part) === family.toLowerCase() && seenBoxes(part, head).some((box) => sides.hasChanged(box)),
    );
    const sentence = `The font "${family}" ${has(before?.loadedFonts, family) ? 'no longer loads' : 'does not load'}`;
    return subject ? [{ kind: 'missing-asset', subject, box: subject.box, confirm: () => sentence }] : [];
  });
}

export const findMissingAssets = (sides: Sides): Suspect[] => [...missingImages(sides), ...missingFonts(sides)];

import path from 'node:path';
import type { StoredShot, StoredSide } from '../model/side.ts';
import { joinRoute } from '../util/address.ts';
import type { Listing } from '../util/files/walk.ts';
import { countOf } from '../util/text.ts';
import { emptySide, isImageName, readShotFile, storedImage } from './image.ts';
import { noteOnLinks, type Place } from './place.ts';

export function openShotFolder(place: Place, { files, unfollowed }: Listing): StoredSide {
  const shotOf = (name: string, file: string | null): StoredShot =>
    storedImage(place.name, name, joinRoute(place.label, name), () => readShotFile(place.name, file));
  // References are often kept in a folder beside the shots that they are for.
  const isOwn = (name: string): boolean => place.otherSide === null || !name.startsWith(`${place.otherSide}/`);
  const shots = [
    ...files
      .filter((name) => isImageName(name) && isOwn(name))
      .map((name) => shotOf(name, path.join(place.real, name))),
    ...unfollowed.filter(isImageName).map((name) => shotOf(name, null)),
  ];
  return {
    ...emptySide(place, 'folder', `a folder of ${countOf(shots.length, 'image')}`),
    notes: noteOnLinks(
      place,
      unfollowed.filter((name) => !isImageName(name)),
    ),
    shots,
  };
}

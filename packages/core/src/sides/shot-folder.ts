import path from 'node:path';
import type { Listing } from '../files/walk.ts';
import { countOf } from '../report/wording.ts';
import { joinRoute } from './address.ts';
import { emptySide, isImageName, readShotFile, storedImage } from './image.ts';
import { noteOnLinks, type Place } from './place.ts';
import type { StoredShot, StoredSide } from './side.ts';

export function openShotFolder(place: Place, { files, unfollowed }: Listing): StoredSide {
  const shotOf = (name: string, file: string | null): StoredShot =>
    storedImage(name, joinRoute(place.label, name), () => readShotFile(place.name, file));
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

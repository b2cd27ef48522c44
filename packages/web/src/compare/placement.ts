import type { Box, Size } from '@difftool/core';

/** In shares of the parent, so that zooming changes one element's size and nothing else. */
export const placed = (box: Box, parent: Size): Record<string, string> => ({
  left: `${(box.x / parent.width) * 100}%`,
  top: `${(box.y / parent.height) * 100}%`,
  width: `${(box.width / parent.width) * 100}%`,
  height: `${(box.height / parent.height) * 100}%`,
});

/** Places an image so that `crop` fills its parent. */
export const placedCrop = ({ width, height }: Size, crop: Box): Record<string, string> =>
  placed({ x: -crop.x, y: -crop.y, width, height }, crop);

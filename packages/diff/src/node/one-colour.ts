import { PngError } from '../png/error.ts';
import { openPng } from '../png/file.ts';
import { readRaster } from '../png/read.ts';
import { Raster } from '../raster.ts';
import { nodePlatform } from './platform.ts';

/** False for a file that cannot be read: comparing it says what is wrong. */
export async function isOneColour(png: Uint8Array): Promise<boolean> {
  const differsFromFirst = (raster: Raster, y: number): boolean =>
    raster.ids.subarray(y * raster.columns, (y + 1) * raster.columns).some((id, column) => id !== raster.ids[column]);
  try {
    const raster = await readRaster(openPng(png, 'head', nodePlatform), nodePlatform, { isEnough: differsFromFirst });
    const top = new Int32Array(raster.rgba({ x: 0, y: 0, width: raster.width, height: 1 }).buffer);
    return (
      top.every((pixel) => pixel === top[0]) && raster.ids.every((id, at) => id === raster.ids[at % raster.columns])
    );
  } catch (error) {
    if (error instanceof PngError) return false;
    throw error;
  }
}

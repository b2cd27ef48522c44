import type { Box, Size } from '@difftool/core';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Piece } from './layout.ts';
import type { Picture } from './pair.ts';
import { placed, placedCrop } from './placement.ts';
import { STRIP_HEIGHT, stripBox, type Strips } from './strips.ts';

interface LayerProps {
  name: string;
  picture: Picture;
  pieces: Piece[];
  sheet: Size;
  style?: Record<string, string | number>;
}

/** A picture cut into its pieces. No pixel is read back: a page on disk or on another origin may not. */
export function Layer({ name, picture, pieces, sheet, style }: LayerProps): VNode {
  return (
    <div class="layer" role="img" aria-label={name} style={style}>
      {pieces.map(({ source, y }, index) => (
        <div key={index} class="piece" style={placed({ ...source, y }, sheet)}>
          <Crop picture={picture} crop={source} />
        </div>
      ))}
    </div>
  );
}

/** Fills its parent with an area of a picture. */
function Crop({ picture, crop }: { picture: Picture; crop: Box }): VNode {
  const { source } = picture;
  // The key keeps the previous picture from showing while the next loads.
  if (typeof source === 'string')
    return <img key={source} src={source} alt="" decoding="async" style={placedCrop(picture, crop)} />;
  const first = Math.floor(crop.y / STRIP_HEIGHT);
  const length = Math.ceil(Math.min(crop.y + crop.height, picture.height) / STRIP_HEIGHT) - first;
  const indexes = Array.from({ length }, (_, offset) => first + offset);
  return (
    <>
      {indexes.map((index) => (
        <Strip key={index} strips={source} index={index} size={picture} crop={crop} />
      ))}
    </>
  );
}

/** Holds its rows only while they are near the screen. */
function Strip({ strips, index, size, crop }: { strips: Strips; index: number; size: Size; crop: Box }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('bitmaprenderer');
    let isNear = false;
    const show = (bitmap: ImageBitmap): void => (isNear ? context?.transferFromImageBitmap(bitmap) : bitmap.close());
    const release = (): void => {
      if (isNear) context?.transferFromImageBitmap(null);
      isNear = false;
    };
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.at(-1)?.isIntersecting) return release();
        isNear = true;
        // The owner of a picture that will not load says so.
        strips(index).then(show, () => undefined);
      },
      { root: canvas.current?.closest('.scroller'), rootMargin: '100% 0px' },
    );
    if (canvas.current) observer.observe(canvas.current);
    return () => {
      observer.disconnect();
      release();
    };
  }, [strips, index]);

  const strip = stripBox(size, index);
  return <canvas ref={canvas} width={1} height={1} style={placedCrop(strip, { ...crop, y: crop.y - strip.y })} />;
}

import type { Box, Size } from '@difftool/core';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Piece } from './layout.ts';
import { type Picture, STRIP_HEIGHT, type Strips } from './pair.ts';
import { placed, placedCrop } from './placement.ts';

interface LayerProps {
  name: string;
  picture: Picture;
  pieces: Piece[];
  sheet: Size;
  style?: Record<string, string | number>;
}

/** A picture cut into its pieces. Only `<img>` is used: a page on disk or on another origin cannot read pixels. */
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
export function Crop({ picture, crop }: { picture: Picture; crop: Box }): VNode {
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

/** Asks for its rows once they come near the screen. */
function Strip({ strips, index, size, crop }: { strips: Strips; index: number; size: Size; crop: Box }): VNode {
  const image = useRef<HTMLImageElement>(null);
  const [loaded, setLoaded] = useState<{ strips: Strips; address: string }>();
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        observer.disconnect();
        void strips(index).then((address) => setLoaded({ strips, address }));
      },
      { root: image.current?.closest('.scroller'), rootMargin: '100% 0px' },
    );
    if (image.current) observer.observe(image.current);
    return () => observer.disconnect();
  }, [strips, index]);

  const top = index * STRIP_HEIGHT;
  const strip = { width: size.width, height: Math.min(STRIP_HEIGHT, size.height - top) };
  const address = loaded?.strips === strips ? loaded.address : undefined;
  return <img ref={image} src={address} alt="" style={placedCrop(strip, { ...crop, y: crop.y - top })} />;
}

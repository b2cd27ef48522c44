import { PNG } from 'pngjs';
import { messageOf, ShotError } from '../../errors.ts';
import type { SideName, Size } from '../../summary.ts';
import type { PixelComparer, Workload } from './job.ts';

function read(png: Uint8Array, side: SideName): PNG {
  try {
    return PNG.sync.read(Buffer.from(png));
  } catch (error) {
    throw new ShotError(side, 'unreadable', messageOf(error));
  }
}

export function readPngSize(png: Uint8Array, side: SideName): Size {
  const { width, height } = read(png, side);
  return { width, height };
}

export async function isOneColour(png: Uint8Array): Promise<boolean> {
  const { data } = read(png, 'head');
  return data.subarray(4).equals(data.subarray(0, -4));
}

export function createPixelComparer(_workload: Workload): PixelComparer {
  return {
    async compare(job) {
      const [base, head] = [read(job.base, 'base'), read(job.head, 'head')];
      const box = { x: 0, y: 0, width: Math.max(base.width, head.width), height: Math.max(base.height, head.height) };
      const totalPixels = box.width * box.height;
      let pixels = 0;
      for (let at = 0; at < totalPixels * 4; at += 4) if (base.data[at + 1] !== head.data[at + 1]) pixels++;
      const draws = job.draw === 'always' || (job.draw === 'changed' && pixels > 0);
      return {
        baseSize: { width: base.width, height: base.height },
        headSize: { width: head.width, height: head.height },
        diffPixels: pixels,
        totalPixels,
        differsUnaligned: pixels / totalPixels > job.threshold,
        changes: pixels ? [{ kind: 'changed', base: box, head: box, pixels, fingerprint: String(pixels) }] : [],
        bands: [{ baseY: 0, headY: 0, height: Math.min(base.height, head.height) }],
        images: draws ? { diff: job.head, review: job.head } : null,
      };
    },
    drawAlone: async (png) => png,
    close: async () => {},
  };
}

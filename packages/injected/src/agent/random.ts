import { after } from './background-work.ts';

let calls = 0;

function numbersFrom(seed: number): () => number {
  let state = 0x2f_6e_2b_1d + Math.imul(seed, 0x63_2b_e5_ab);
  return () => {
    state = (state + 0x9e_37_79_b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85_eb_ca_6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2_b2_ae_35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Elsewhere `crypto` stays as it is, since servers rely on its ids. Storybook makes some for itself on every load. */
export const hasSeededBytes = (): boolean => 'CONFIG_TYPE' in window && 'STORIES' in window;

/** Makes `Math.random`, and a Storybook's random bytes, the same on every load with that seed. */
export function seedRandom(seed: number): void {
  const [nextNumber, nextForBytes] = [numbersFrom(seed), numbersFrom(~seed)];
  Math.random = () => {
    calls++;
    return nextNumber();
  };
  after(Crypto.prototype, ['getRandomValues'], ({ buffer, byteOffset, byteLength }: ArrayBufferView) => {
    if (!hasSeededBytes()) return;
    calls++;
    const bytes = new Uint8Array(buffer, byteOffset, byteLength);
    for (let at = 0; at < byteLength; at++) bytes[at] = nextForBytes() * 256;
  });
}

export const randomCalls = (): number => calls;

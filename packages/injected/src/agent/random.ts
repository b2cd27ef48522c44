let calls = 0;

/** Makes `Math.random` give the same numbers on every load with that seed. `crypto` stays as it is: servers rely on its ids. */
export function seedRandom(seed: number): void {
  let state = 0x2f_6e_2b_1d + Math.imul(seed, 0x63_2b_e5_ab);
  Math.random = () => {
    calls++;
    state = (state + 0x9e_37_79_b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85_eb_ca_6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2_b2_ae_35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

export const randomCalls = (): number => calls;

export const ENGINES = ['chromium', 'firefox', 'webkit'] as const;
export type EngineName = (typeof ENGINES)[number];

export const ENGINE_TITLES: Record<EngineName, string> = { chromium: 'Chromium', firefox: 'Firefox', webkit: 'WebKit' };

type Shot = { route: string; engine: EngineName | null };

/** The engines of `showing`, if another one compared one of the same routes. Otherwise none is singled out. */
export function enginesAlone(showing: readonly Shot[], compared: readonly Shot[]): EngineName[] {
  const engines = ENGINES.filter((name) => showing.some(({ engine }) => engine === name));
  const routes = new Set(showing.map(({ route }) => route));
  return compared.some(({ route, engine }) => engine && !engines.includes(engine) && routes.has(route)) ? engines : [];
}

/** To follow a sentence. Empty for no engines. */
export const onlyIn = (engines: readonly EngineName[] = []): string =>
  engines.length > 0 ? ` (only in ${engines.map((name) => ENGINE_TITLES[name]).join(' and ')})` : '';

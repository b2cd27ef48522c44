import path from 'node:path';
import { ENGINE_BY_NAME } from '../../capture/browser/engines/index.ts';
import { createBrowserProvider } from '../../capture/browser/index.ts';
import { createMicrolinkProvider } from '../../capture/microlink/index.ts';
import type { Explorer, Provider, ProviderSetup } from '../../capture/provider.ts';
import { waitUntilUp } from '../../capture/wait-until-up.ts';
import { ENGINE_TITLES, type EngineName } from '../../model/engines.ts';
import type { Conditions } from '../../model/manifest.ts';
import type { ProgressEvent } from '../../model/progress.ts';
import type { Side } from '../../model/side.ts';
import type { Variant } from '../../model/variant.ts';
import type { Options } from '../../options/schema.ts';
import { chooseProvider } from '../../plan/choose-provider.ts';
import { mayReuse, Reuse } from '../../reuse/index.ts';
import { signsIn } from '../../reuse/page-key.ts';
import { cacheFolderOf } from '../../util/cache-folder.ts';
import { UserError } from '../../util/errors.ts';
import { VERSION } from '../../util/version.ts';

/** The provider that captures a run's live sides, and the conditions that it does so under. */
export interface Capturer {
  conditions: Conditions;
  /** Throws a `UserError` if one of these shots cannot be taken as it is asked for. */
  check(shots: { variant: Variant | null }[]): void;
  /** Starts the provider on first use, and resolves once the sides are up or `--wait` has run out. */
  ready(): Promise<Provider & Partial<Explorer>>;
  /** Null where every page has to be loaded. */
  reuse(): Promise<Reuse | null>;
  /** What a shot in this variant is taken with. */
  environment(variant: Variant | null): Promise<Record<string, string>>;
  close(): Promise<void>;
}

/** Those that the user chose, or else those of the saved shots. */
function enginesFor(sides: Side[], { engine, given }: Options): EngineName[] {
  const saved = sides.flatMap((side) =>
    side.kind === 'live' ? [] : side.shots.flatMap(({ variant }) => variant?.engine ?? []),
  );
  return given.has('engine') || saved.length === 0 ? engine : [...new Set(saved)];
}

function checkVariant({ engine, viewport }: Variant, provider: Conditions['provider'], options: Options): void {
  if (provider === 'browser') return ENGINE_BY_NAME[engine].checkViewport?.(viewport, options);
  if (engine === 'chromium') return;
  throw new UserError(
    `Microlink cannot repeat the saved shots that ${ENGINE_TITLES[engine]} took.`,
    'Use --provider browser, or leave them out with --engine chromium.',
  );
}

/** `saved` is what earlier shots were taken under. It is repeated unless the user says otherwise. */
export function setUpCapturer(
  sides: Side[],
  saved: Conditions | null,
  options: Options,
  emit: (event: ProgressEvent) => void,
  signal: AbortSignal,
  shotFolder = async (): Promise<string> => path.join(cacheFolderOf(options), 'shots'),
): Capturer {
  const live = sides.filter((side) => side.kind === 'live');
  const choice = chooseProvider(live, live.length < sides.length ? saved?.provider : undefined, options);
  emit({ type: 'provider', ...choice });
  const now = options.now ?? (saved ? Date.parse(saved.now) : Date.now());
  const timezone = options.given.has('timezone') ? options.timezone : (saved?.timezone ?? options.timezone);
  const onNotice = (message: string): void => emit({ type: 'notice', message });
  const setup: ProviderSetup = {
    targets: Object.fromEntries(live.map((side) => [side.name, { ...side.target, isLocalApp: side.needsCrawl }])),
    now,
    onNotice,
    signal,
  };

  const start = async (): Promise<Provider & Partial<Explorer>> => {
    const waits = (options.wait > 0 ? live.filter((side) => !side.pages) : []).map(async (side) => {
      onNotice(`Waiting up to ${options.wait} s for ${side.label}`);
      if (!(await waitUntilUp(side.target.url, options.wait, signal)))
        onNotice(`${side.label} did not come up within ${options.wait} s.`);
    });
    await Promise.all(waits);
    return choice.provider === 'browser'
      ? createBrowserProvider({ ...options, timezone, engine: enginesFor(sides, options) }, setup)
      : createMicrolinkProvider(options, setup);
  };
  let started: ReturnType<typeof start> | undefined;
  const ready = (): ReturnType<typeof start> => (started ??= start());
  const describe = async (engine: EngineName): Promise<Record<string, string>> => {
    const provider = await ready();
    const machine = choice.provider === 'browser' && { os: process.platform, architecture: process.arch };
    // A browser that crashes just then costs only these fields.
    const more = await provider.environment?.(engine).catch(() => undefined);
    return { tool: `difftool ${VERSION}`, browser: await provider.describe(engine), ...machine, ...more };
  };
  const environments: Partial<Record<EngineName, ReturnType<typeof describe>>> = {};
  const environment = (variant: Variant | null): ReturnType<typeof describe> => {
    const engine = variant?.engine ?? 'chromium';
    return (environments[engine] ??= describe(engine));
  };
  const conditions = { provider: choice.provider, now: new Date(now).toISOString(), timezone };
  let reuse: Reuse | undefined;
  return {
    conditions,
    check(shots) {
      for (const { variant } of shots) if (variant) checkVariant(variant, choice.provider, options);
    },
    ready,
    async reuse() {
      if (!mayReuse(options, conditions)) return null;
      const provider = await ready();
      return (reuse ??= new Reuse(options, {
        sides: live,
        folder: signsIn(options, live) ? null : await shotFolder(),
        provider,
        conditions,
        environmentOf: environment,
        onNotice,
        signal,
      }));
    },
    environment,
    async close() {
      const provider = await started?.catch(() => undefined);
      await Promise.all([reuse?.close(), provider?.close()]);
    },
  };
}

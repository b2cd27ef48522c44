// Where a command reads and writes. Every mistake in its options is passed over, so this works for one that cannot start.
import path from 'node:path';
import { parse } from 'jsonc-parser';
import { CONFIG_FILE } from '../model/defaults.ts';
import { orUndefined } from '../util/errors.ts';
import { isFile } from '../util/files/paths.ts';
import { readUserFile } from '../util/files/read.ts';
import { checkFoundConfig, MAX_CONFIG_BYTES, PLACE_OPTIONS } from './config-file.ts';
import { type OptionsContext, resolveOptions } from './resolve.ts';
import { type Options, optionsSchema } from './schema.ts';

type Values = Record<string, unknown>;

export async function resolvePlaces(
  input: Values,
  { cwd = process.cwd(), findConfig = true }: OptionsContext,
): Promise<Options> {
  const isThere = (name: unknown): name is string => typeof name === 'string' && isFile(path.resolve(cwd, name));
  const configFile = [input.config, findConfig && CONFIG_FILE].find(isThere) ?? null;
  const mayUse = (values: Partial<Options>): boolean =>
    configFile === input.config || orUndefined(() => (checkFoundConfig(values, cwd), true)) === true;
  const fromConfig = configFile ? placesIn(await readDamaged(path.resolve(cwd, configFile)), mayUse) : {};
  const { base, baseline, ...places } = { ...fromConfig, ...placesIn(input, () => true) };
  const options = await resolveOptions(places, { cwd, env: {}, findConfig: false });
  return { ...options, configFile, base: base as string | undefined, baseline: baseline as string | undefined };
}

const placesIn = (values: Values, mayUse: (values: Partial<Options>) => boolean): Values =>
  Object.fromEntries(
    Object.entries(values).filter(([key, value]) => {
      const parsed = PLACE_OPTIONS.has(key) && value !== '' && optionsSchema.safeParse({ [key]: value }).data;
      return parsed && value !== undefined && mayUse({ [key]: parsed[key as keyof typeof parsed] });
    }),
  );

/** What can still be made out in a config that may be cut short, have a stray comma, or be saved as UTF-16. */
async function readDamaged(file: string): Promise<Values> {
  const bytes = await readUserFile(file, file, MAX_CONFIG_BYTES).catch(() => new Uint8Array());
  const text = new TextDecoder(bytes.includes(0) ? 'utf-16le' : 'utf-8').decode(bytes);
  return { ...orUndefined(() => parse(text) as Values) };
}

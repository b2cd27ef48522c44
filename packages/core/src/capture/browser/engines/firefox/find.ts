import type { Environment } from '../../../../util/environment.ts';
import { isProgram, onPath, usualPlaces } from '../programs.ts';
import { isFile } from '../../../../util/files/paths.ts';

const COMMANDS = ['firefox', 'firefox-esr'];
const PLACES = {
  mac: ['Firefox', 'Firefox Developer Edition', 'Firefox Nightly'].map((app) => `${app}.app/Contents/MacOS/firefox`),
  windows: ['Mozilla Firefox/firefox.exe', 'Firefox Developer Edition/firefox.exe'],
  linux: ['/opt/firefox/firefox'],
};

/** Ubuntu's `firefox` starts a snap, which cannot see the profile folder that it is given. */
const startsSnap = (program: string): boolean =>
  program.startsWith('/snap/') || (program === '/usr/bin/firefox' && isFile('/snap/firefox/current/meta/snap.yaml'));

/** The path of an installed Firefox. */
export const findFirefox = (env: Environment, platform: NodeJS.Platform = process.platform): string | null =>
  [...onPath(COMMANDS, env, platform), ...usualPlaces(PLACES, env, platform)].find(
    (program) => isProgram(program) && !startsSnap(program),
  ) ?? null;

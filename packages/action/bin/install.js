// Runs before any dependency is there, so it is plain JavaScript on Node's own modules.
import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const PNPM = 'pnpm@12.31.0';
const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const TOOLS = path.join(ROOT, '.tools/action');
const BUNDLER = path.join(ROOT, 'packages/action/node_modules/esbuild');
const NODE_FOLDER = path.dirname(process.execPath);

/** Installs what the lockfile pins and builds the Action, all inside the Action's own folder. */
export function install() {
  console.log('::group::Install difftool');
  try {
    if (!isInstalled()) installDependencies();
    node('packages/action/build.ts');
    console.log('::endgroup::');
  } catch (error) {
    console.log(`::endgroup::\n::error title=difftool::difftool could not be installed. ${error.message}`);
    const outputs = process.env.GITHUB_OUTPUT;
    if (outputs) appendFileSync(outputs, 'verdict=fail\npassed=false\nexit-code=2\n');
    process.exit(2);
  }
}

/**
 * With `uses: ./` the job may have installed everything itself, and a second install would remove its tools.
 * pnpm writes its record last, so an install that was cut short has none.
 */
const isInstalled = () => existsSync(path.join(ROOT, 'node_modules/.modules.yaml')) && existsSync(BUNDLER);

function installDependencies() {
  node(findNpm(), 'install', PNPM, '--prefix', TOOLS, '--ignore-scripts', '--no-audit', '--no-fund');
  node(
    path.join(TOOLS, 'node_modules/pnpm/bin/pnpm.mjs'),
    'install',
    '--frozen-lockfile',
    // This repository's CI vets the lockfile. Here each package is checked by its hash, with no look-up of its own.
    '--trust-lockfile',
    '--ignore-scripts',
    '--prod',
    // The build scripts at the root import it, and the root's own tools are left out.
    '--config.public-hoist-pattern=esbuild',
    `--store-dir=${path.join(TOOLS, 'store')}`,
    ...['@difftool/action...', '@difftool/web...'].map((name) => `--filter=${name}`),
  );
}

/**
 * The runner's Node is not on the PATH. It comes with npm's files on Linux and macOS; on Windows and in Alpine
 * containers it comes alone, and the job's own npm has to serve.
 */
function findNpm() {
  const onPath = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  const npm = [NODE_FOLDER, ...onPath]
    .flatMap((folder) =>
      ['../lib/node_modules/npm/bin/npm-cli.js', 'node_modules/npm/bin/npm-cli.js', 'npm'].map((file) =>
        path.join(folder, file),
      ),
    )
    .filter((file) => existsSync(file))
    .map((file) => realpathSync(file))
    .find((file) => file.endsWith('npm-cli.js'));
  if (!npm) throw new Error('This runner has no npm. Add a step with actions/setup-node before this one.');
  return npm;
}

function node(...args) {
  // Installers need the job's proxy and registry settings, but neither its secrets nor its NODE_ENV=production.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(INPUT_|ACTIONS_|GITHUB_|NODE_ENV$|NODE_OPTIONS$|PATH$)/i.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [NODE_FOLDER, process.env.PATH].filter(Boolean).join(path.delimiter),
    XDG_CACHE_HOME: path.join(TOOLS, 'cache'),
    XDG_STATE_HOME: path.join(TOOLS, 'state'),
    XDG_DATA_HOME: path.join(TOOLS, 'data'),
    npm_config_cache: path.join(TOOLS, 'cache/npm'),
    npm_config_update_notifier: 'false',
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: ROOT,
    env,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const output = `${stdout}${stderr}`;
  console.log(output);
  if (status !== 0) throw new Error(causeIn(output));
}

function causeIn(output) {
  const status = /(?:\bE|ERR_PNPM_\w*?|HTTP )(40[134])\b/.exec(output)?.[1];
  if (status) {
    return (
      `The registry in this job's npm settings answered HTTP ${status}. Put this step before the one that sets the ` +
      'registry, such as actions/setup-node with registry-url, or give it the token too, as NODE_AUTH_TOKEN in env.'
    );
  }
  const isNetwork = /ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|CERT|ERR_PNPM_\w*(FETCH|TARBALL)/.test(output);
  return `The log above says why.${isNetwork ? ' The runner must be able to reach the npm registry.' : ''}`;
}

// Runs the Action as GitHub's runner does: its `main` as a process, with the inputs and the event in the environment.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { GitHub } from './github.ts';
import { REPOSITORY_NAME } from './github-endpoints.ts';

export const RUN_URL = `https://github.com/${REPOSITORY_NAME}/actions/runs/99`;
export const MERGE_SHA = 'f'.repeat(40);

const USUAL_VARIABLES = {
  CI: 'true',
  GITHUB_SERVER_URL: 'https://github.com',
  GITHUB_RUN_ID: '99',
  GITHUB_SHA: MERGE_SHA,
};

export interface StepSetup {
  github: GitHub;
  workspace: string;
  /** The runner's temporary folder. */
  temp: string;
  inputs: Record<string, string>;
  /** Default: a push to the stand-in's first pull request. */
  event?: [name: string, payload: object];
  env?: Record<string, string>;
  /** Passes only the inputs that are given, the event as it is, and as few variables as can work. */
  isBare?: boolean;
  /** The folder with action.yml. Default: this repository. */
  action?: string;
  node?: string;
  onStart?: (child: ChildProcess) => void;
}

export interface StepResult {
  code: number | null;
  /** Without the lines that ask for masks, and with nothing masked: a secret in it has leaked. */
  log: string;
  masks: string[];
  /** Such as `error: The preview failed.` */
  annotations: string[];
  outputs: Record<string, string>;
  /** As GitHub shows it, with the masks applied. */
  jobSummary: string;
}

export async function runStep(setup: StepSetup): Promise<StepResult> {
  const { github, action = fileURLToPath(new URL('../../..', import.meta.url)), node = process.execPath } = setup;
  const [eventName, payload] = setup.event ?? [
    'pull_request',
    { action: 'synchronize', pull_request: github.pulls[0] },
  ];
  const folder = mkdtempSync(path.join(setup.temp, 'step-'));
  const file = (name: string, content = ''): string => {
    writeFileSync(path.join(folder, name), content);
    return path.join(folder, name);
  };
  const files = {
    GITHUB_EVENT_PATH: file(
      'event.json',
      JSON.stringify({ ...(!setup.isBare && { repository: { private: github.isPrivate } }), ...payload }),
    ),
    GITHUB_OUTPUT: file('outputs'),
    GITHUB_STEP_SUMMARY: file('summary.md'),
  };
  const metadata = readFileSync(path.join(action, 'action.yml'), 'utf8');
  const child = spawn(node, [path.join(action, /^ {2}main: (.+)$/m.exec(metadata)![1]!)], {
    cwd: setup.workspace,
    env: {
      PATH: process.env.PATH,
      HOME: process.env.HOME,
      DIFFTOOL_BROWSER: process.env.DIFFTOOL_BROWSER,
      DIFFTOOL_NO_CACHE: process.env.DIFFTOOL_NO_CACHE,
      GITHUB_API_URL: github.apiUrl,
      GITHUB_REPOSITORY: REPOSITORY_NAME,
      GITHUB_EVENT_NAME: eventName,
      ...(!setup.isBare && { ...USUAL_VARIABLES, RUNNER_TEMP: setup.temp }),
      ...(setup.isBare && { TMPDIR: setup.temp }),
      ...files,
      ...inputVariables(metadata, { 'github-token': github.token, ...setup.inputs }, setup.isBare),
      ...setup.env,
    },
  });
  setup.onStart?.(child);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  const masks = [...stdout.matchAll(/^::add-mask::(.*)$/gm)].map(([, value]) => decodeURIComponent(value!));
  return {
    code: child.exitCode,
    log: stdout.replaceAll(/^::add-mask::.*\n/gm, '') + stderr,
    masks,
    annotations: [...stdout.matchAll(/^::(error|warning|notice)\b.*?::(.*)$/gm)].map(
      ([, level, message]) => `${level}: ${decodeURIComponent(message!)}`,
    ),
    outputs: outputsIn(readFileSync(files.GITHUB_OUTPUT, 'utf8')),
    jobSummary: masks.reduce(
      (shown, mask) => shown.replaceAll(mask, '***'),
      readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8'),
    ),
  };
}

/** The runner sets every input that action.yml declares, if only to nothing. */
function inputVariables(metadata: string, inputs: Record<string, string>, isBare = false): Record<string, string> {
  const section = metadata.slice(metadata.indexOf('\ninputs:'), metadata.indexOf('\noutputs:'));
  const declared = [...section.matchAll(/^ {2}([\w-]+):$/gm)].map(([, name]) => name!);
  const unknown = Object.keys(inputs).find((name) => !declared.includes(name));
  if (unknown) throw new Error(`action.yml has no input ${unknown}.`);
  const passed = isBare ? Object.keys(inputs) : declared;
  return Object.fromEntries(passed.map((name) => [`INPUT_${name.toUpperCase()}`, inputs[name] ?? '']));
}

const outputsIn = (written: string): Record<string, string> =>
  Object.fromEntries(
    [...written.matchAll(/^([\w-]+)(?:<<(.+)\n([^]*?)\n\2|=(.*))$/gm)].map(([, name, , long, short]) => [
      name,
      long ?? short,
    ]),
  );

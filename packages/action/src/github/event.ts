// The parts of the event's payload that the Action reads.
import { context } from '@actions/github';

export interface PullRequest {
  number: number;
  state?: string;
  updated_at?: string;
  head?: { sha?: string; repo?: { full_name?: string } | null };
  merge_commit_sha?: string | null;
  labels?: { name?: string }[];
}

export interface Deployment {
  id: number;
  sha: string;
  environment?: string;
  production_environment?: boolean;
  created_at?: string;
  creator?: { login: string } | null;
}

export interface DeploymentStatus {
  id: number;
  state: string;
  created_at?: string;
  environment?: string;
  description?: string | null;
  environment_url?: string;
  target_url?: string;
}

interface Payload {
  action?: string;
  sender?: { login: string };
  label?: { name: string };
  repository?: { private?: boolean };
  pull_request?: PullRequest;
  workflow_run?: { head_sha: string; pull_requests?: PullRequest[] };
  merge_group?: { head_sha: string; head_ref: string; base_sha: string };
  deployment?: Deployment;
  deployment_status?: DeploymentStatus;
}

export const payload = context.payload as Payload;

/** The pull request whose closing started the run. `pr-number` may name another, which is still open. */
export const closedPull = (): number | undefined =>
  payload.action === 'closed' ? payload.pull_request?.number : undefined;

/** The pull request that the merge queue is checking. Only the name of the queue's branch tells. */
export function queuedPull(): number | undefined {
  const number = /\/pr-(\d+)-[\da-f]+$/.exec(payload.merge_group?.head_ref ?? '')?.[1];
  return number === undefined ? undefined : Number(number);
}

/** These run with secrets and write access, often beside a checkout of a stranger's pull request. */
export const isPrivileged = (eventName: string): boolean => ['pull_request_target', 'workflow_run'].includes(eventName);

export function isFromFork(): boolean {
  const headRepository = payload.pull_request?.head?.repo;
  return headRepository !== undefined && headRepository?.full_name !== `${context.repo.owner}/${context.repo.repo}`;
}

const FINISHED_STATES = ['success', 'failure', 'error'];

/** Why a deployment event calls for nothing, or null when it does. */
export function reasonToIgnore(): string | null {
  const { deployment, deployment_status: status } = payload;
  if (!deployment || !status) return null;
  if (!FINISHED_STATES.includes(status.state)) return `The deployment is ${status.state}.`;
  const environment = deployment.environment ?? status.environment ?? '';
  const isProduction = deployment.production_environment === true || /^production($| [–-] )/i.test(environment);
  return isProduction ? 'The deployment is for production.' : null;
}

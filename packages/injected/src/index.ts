// What the driver needs to know of the page code. The code itself reaches a page only as the bundles of build.ts.
export type { Agent } from './agent/api.ts';
export { AGENT_KEY } from './agent/key.ts';
export type { AgentSetup } from './agent/main.ts';
export type { ShotLayout, ShotLayoutRequest } from './agent/shot-layout.ts';
export type { UnfoldRequest } from './agent/unfolder.ts';
export { FIREFOX_KEY, type HeldRequest, type Ruling } from './firefox/format.ts';
export type { FirefoxControls } from './firefox/main.ts';
export { MAX_DEPTH, type Rect, type Snapshot, type SnapshotNode, type SnapshotRule } from './snapshot/format.ts';
export type { PageAnswer, PageReading, PageRequest } from './snapshot/main.ts';
export { PROPERTIES, SHORTHANDS, SIDES } from './snapshot/properties.ts';

export type { Readiness } from './agent/readiness.ts';

export type { Respelling } from './agent/respell.ts';

export type { Mask } from './agent/masks.ts';
export type { Unseen } from './agent/unseen.ts';

import {
  approveWithOptions,
  countOf,
  printable,
  resolveOptions,
  routeLabel,
  type RouteResult,
} from '@difftool/core/internal';
import { AS_FLAGS, type Flags, withTerminal } from './with-terminal.ts';

export async function approve(folder: string | undefined, { cause, name, shots, ...flags }: Flags): Promise<void> {
  const picks = { cause, name, shots } as Record<string, string[] | undefined>;
  const resolved = await resolveOptions(flags, { ...AS_FLAGS, signsIn: false });
  // The config's routes and baseline are for comparing. The run may have been given others, and knows its own.
  const options = {
    ...resolved,
    routes: flags.routes ? resolved.routes : [],
    given: new Set([...resolved.given].filter((key) => key in flags)),
    baseline: flags.baseline ? resolved.baseline : undefined,
  };
  const { baseline, saved, dropped, refused, heldBack } = await withTerminal(options, (hooks) =>
    approveWithOptions(folder ?? options.out, picks, options, hooks),
  );

  const run = { routes: [...saved, ...dropped, ...refused, ...heldBack] };
  const place = baseline.replace(/^shots:\.$/, 'this folder').replace(/^shots:/, '');
  const lines = [
    ...saved.map((route) => `saved    ${routeLabel(route, run)}`),
    ...dropped.map((route) => `dropped  ${routeLabel(route, run)}`),
    ...heldBack.map((route) => `left     ${routeLabel(route, run)}: ${otherChanges(route, picks.cause ?? [])}`),
    saved.length + dropped.length > 0
      ? `Approved ${countOf(saved.length + dropped.length, 'route')} into ${place}.`
      : `Nothing to approve: ${place} is as it was.`,
  ];
  if (!options.quiet) process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
  for (const route of refused) {
    process.stderr.write(
      `difftool: ${printable(`${routeLabel(route, run)} was not approved, since it is an error. ${route.error?.message}`)}\n`,
    );
  }
  process.exitCode = refused.length > 0 || (heldBack.length > 0 && saved.length === 0) ? 1 : 0;
}

function otherChanges({ changes }: RouteResult, named: string[]): string {
  const others = changes.flatMap(({ causes }) => (causes.length > 0 ? causes : 'an unknown cause'));
  return `it also changed by ${[...new Set(others)].filter((id) => !named.includes(id)).join(', ')}`;
}

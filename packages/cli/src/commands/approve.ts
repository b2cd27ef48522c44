import { approveWithOptions, countOf, printable, resolveOptions, routeLabel } from '@difftool/core/internal';
import { AS_FLAGS, type Flags, withTerminal } from './with-terminal.ts';

export async function approve(folder: string | undefined, flags: Flags): Promise<void> {
  const resolved = await resolveOptions(flags, { ...AS_FLAGS, signsIn: false });
  // The config's routes and baseline are for comparing. The run may have been given others, and knows its own.
  const options = {
    ...resolved,
    routes: flags.routes ? resolved.routes : [],
    given: new Set([...resolved.given].filter((name) => name in flags)),
    baseline: flags.baseline ? resolved.baseline : undefined,
  };
  const { baseline, saved, dropped, refused } = await withTerminal(options, (hooks) =>
    approveWithOptions(folder ?? options.out, options, hooks),
  );

  const run = { routes: [...saved, ...dropped, ...refused] };
  const lines = [
    ...saved.map((route) => `saved    ${routeLabel(route, run)}`),
    ...dropped.map((route) => `dropped  ${routeLabel(route, run)}`),
    saved.length + dropped.length > 0
      ? `Approved ${countOf(saved.length + dropped.length, 'route')} into ${baseline}.`
      : `Nothing to approve: ${baseline} is as it was.`,
  ];
  if (!options.quiet) process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
  for (const route of refused) {
    process.stderr.write(
      `difftool: ${printable(`${routeLabel(route, run)} was not approved, since it is an error. ${route.error?.message}`)}\n`,
    );
  }
  process.exitCode = refused.length > 0 ? 1 : 0;
}

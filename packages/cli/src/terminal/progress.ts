import type { ProgressEvent } from '@difftool/core';
import { printable, VERDICT_MARKS } from '@difftool/core/internal';
import { painterFor } from './paint.ts';

const BAR_CELLS = 20;
const MOST_PLAIN_LINES = 200;
/** How often a build's time and its latest line are shown. */
const [LIVE_TICK_MS, PLAIN_TICK_MS] = [200, 15_000];

/** Shows a run on stderr: one live line on a terminal, plain lines elsewhere. */
export function showProgress(stream: NodeJS.WriteStream): { onProgress: (event: ProgressEvent) => void; end(): void } {
  const paint = painterFor(stream);
  const isLive = stream.isTTY && process.env.TERM !== 'dumb';
  let liveLine = '';
  let building: { since: number; lastLine: string; clock: NodeJS.Timeout } | undefined;

  const draw = (line: string, permanent?: string): void => {
    if (liveLine) {
      stream.cursorTo(0);
      stream.clearLine(0);
    }
    if (permanent !== undefined) stream.write(`${permanent}\n`);
    liveLine = line;
    if (line) stream.write(line);
  };
  const say = (label: string, text: string, detail: string): void =>
    draw(liveLine, `${paint('faint', label.padEnd(9))}${printable(text)}  ${paint('faint', printable(detail))}`);
  const advance = (done: number, total: number, mark: string, name: string): void => {
    if (isLive) {
      const filled = Math.round((done / Math.max(total, 1)) * BAR_CELLS);
      // Half the room, since some characters are two cells wide and a line that wraps cannot be redrawn.
      const room = Math.max(0, Math.floor((stream.columns - BAR_CELLS - 18) / 2));
      draw(
        `${'━'.repeat(filled)}${paint('faint', '─'.repeat(BAR_CELLS - filled))} ${done}/${total} ${mark} ${printable(name).slice(0, room)}`,
      );
    } else if (done > 0 && (done === total || done % Math.ceil(total / MOST_PLAIN_LINES) === 0)) {
      draw('', `[${done}/${total}] ${mark} ${printable(name)}`);
    }
  };
  const drawBuild = (): void => {
    const seconds = `${Math.round((Date.now() - building!.since) / 1000)} s`;
    const lastLine = printable(building!.lastLine.trim());
    if (!isLive) return draw('', `${''.padEnd(9)}${seconds}  ${lastLine}`.trimEnd());
    draw(
      paint(
        'faint',
        `${''.padEnd(9)}${seconds}  ${lastLine.slice(0, Math.max(0, Math.floor((stream.columns - 18) / 2)))}`,
      ),
    );
  };
  const endBuild = (): void => {
    if (!building) return;
    clearInterval(building.clock);
    building = undefined;
    draw('');
  };

  return {
    onProgress(event) {
      if (event.type !== 'build-output') endBuild();
      switch (event.type) {
        case 'build': {
          const clock = setInterval(drawBuild, isLive ? LIVE_TICK_MS : PLAIN_TICK_MS).unref();
          building = { since: Date.now(), lastLine: '', clock };
          return draw('', `${paint('faint', event.side.padEnd(9))}${printable(event.step)}`);
        }
        case 'build-output':
          if (building) building.lastLine = event.line;
          return;
        case 'side':
          return say(event.side, event.label, event.readAs);
        case 'provider':
          return say('provider', event.provider, `because ${event.reason}`);
        case 'notice':
          return draw(liveLine, paint('faint', printable(event.message)));
        case 'planned':
          return advance(0, event.total, '', '');
        case 'route':
          return advance(
            event.done,
            event.total,
            paint(event.result.verdict, VERDICT_MARKS[event.result.verdict]),
            event.result.route,
          );
        case 'captured': {
          const verdict = event.route.error ? 'fail' : 'pass';
          return advance(event.done, event.total, paint(verdict, VERDICT_MARKS[verdict]), event.route.route);
        }
      }
    },
    end() {
      endBuild();
      draw('', isLive ? '' : undefined);
    },
  };
}

import type { ProgressEvent } from '@difftool/core';
import { printable, VERDICT_MARKS } from '@difftool/core/internal';
import { painterFor } from './paint.ts';

const BAR_CELLS = 20;
const MOST_PLAIN_LINES = 200;

/** Shows a run on stderr: one live line on a terminal, plain lines elsewhere. */
export function showProgress(stream: NodeJS.WriteStream): { onProgress: (event: ProgressEvent) => void; end(): void } {
  const paint = painterFor(stream);
  const isLive = stream.isTTY && process.env.TERM !== 'dumb';
  let liveLine = '';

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

  return {
    onProgress(event) {
      switch (event.type) {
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
    end: () => draw('', isLive ? '' : undefined),
  };
}

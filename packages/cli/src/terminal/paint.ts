import picocolors from 'picocolors';
import type { Paint, Tone } from '@difftool/core/portable';

/** Colours for a terminal, and none for a pipe or under NO_COLOR. FORCE_COLOR asks for them anyway. */
export function painterFor(stream: NodeJS.WriteStream): Paint {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const isWanted =
    FORCE_COLOR === undefined ? stream.isTTY === true && TERM !== 'dumb' : !/^(0|false)$/.test(FORCE_COLOR);
  const { green, yellow, red, bold, dim } = picocolors.createColors(isWanted && !NO_COLOR);
  const styles: Record<Tone, (text: string) => string> = {
    pass: green,
    warning: yellow,
    fail: red,
    strong: bold,
    faint: dim,
  };
  return (tone, text) => styles[tone](text);
}

const MAX_LENGTH = 60;
const CONTEXT = 12;
const MAX_TOKEN = 400;
const TOKEN = /[\x21-\x7e\udc00-\udfff]/;

/** The lengths of what two texts have in common at their start and at their end. */
function commonEnds(a: string, b: string): [start: number, end: number] {
  const shortest = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shortest && a[start] === b[start]) start++;
  while (end < shortest - start && a.at(-1 - end) === b.at(-1 - end)) end++;
  return [start, end];
}

/** Never cuts a word in two: secrets are redacted later, and a part of one would not be recognised. */
function cut(text: string, from: number, to: number): string {
  let [start, end] = [Math.max(0, from), Math.min(text.length, to, Math.max(0, from) + MAX_LENGTH)];
  while (start > 0 && TOKEN.test(text[start] ?? '') && text[start - 1] !== ' ') start--;
  while (end < text.length && TOKEN.test(text[end] ?? '')) end++;
  const kept = text.slice(start, end).replace(new RegExp(`\\S{${MAX_TOKEN},}`, 'g'), '…');
  return `${start > 0 ? '…' : ''}${kept.replace(/\s+/g, ' ').trim()}${end < text.length ? '…' : ''}`;
}

export const opening = (text: string): string => cut(text, 0, MAX_LENGTH);

/** Short texts whole, and of long ones the part that differs with a few words around it. */
export function differingParts(before: string, after: string): [string, string] {
  if (Math.max(before.length, after.length) <= MAX_LENGTH) return [opening(before), opening(after)];
  const [start, end] = commonEnds(before, after);
  const part = (text: string): string => cut(text, start - CONTEXT, text.length - end + CONTEXT);
  return [part(before), part(after)];
}

/** The members of a list of selectors or values. A separator in brackets or quotes, or an escaped one, does not count. */
export function splitCssList(list: string, separator: ',' | ' ' = ','): string[] {
  if (!list.includes(separator)) return [list];
  const members: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of list.matchAll(/\\.|"(?:[^"\\]|\\.)*"|[(), ]/g)) {
    if (token === '(') depth++;
    else if (token === ')') depth--;
    else if (token === separator && depth === 0) {
      members.push(list.slice(start, index).trim());
      start = index + 1;
    }
  }
  return [...members, list.slice(start).trim()];
}

import { useRef, useState } from 'preact/hooks';
import { useWindowEvent } from './events.ts';

/** Parameters to set; null or an empty value removes one. */
export type ParamChanges = Record<string, string | null>;

export function withChanges(params: URLSearchParams, changes: ParamChanges): URLSearchParams {
  const next = new URLSearchParams(params);
  for (const [name, value] of Object.entries(changes)) {
    if (value) next.set(name, value);
    else next.delete(name);
  }
  return next;
}

/** A drag changes a parameter on every frame, and browsers refuse to change the address so often. */
const [MOST_WRITES, IN_MS, SETTLES_IN_MS] = [25, 5000, 150];

/** State that lives in the page's address, so that every view has a link. */
export function useParams(part: 'search' | 'hash'): [URLSearchParams, (changes: ParamChanges) => void] {
  const read = (): URLSearchParams => new URLSearchParams(location[part].slice(1));
  const [params, setParams] = useState(read);
  const latest = useRef(params);
  const writes = useRef<number[]>([]);
  const timer = useRef(0);
  useWindowEvent('popstate', () => {
    clearTimeout(timer.current);
    setParams((latest.current = read()));
  });

  function write(): void {
    writes.current = [...writes.current.slice(1 - MOST_WRITES), performance.now()];
    const url = new URL(location.href);
    url[part] = latest.current.toString();
    history.replaceState(null, '', url);
  }

  function change(changes: ParamChanges): void {
    const next = withChanges(latest.current, changes);
    if (next.toString() === latest.current.toString()) return;
    setParams((latest.current = next));
    clearTimeout(timer.current);
    const isTooOften = performance.now() - (writes.current.at(-MOST_WRITES) ?? -Infinity) < IN_MS;
    if (isTooOften) timer.current = window.setTimeout(write, SETTLES_IN_MS);
    else write();
  }
  return [params, change];
}

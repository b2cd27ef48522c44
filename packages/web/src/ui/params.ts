import { useState } from 'preact/hooks';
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

/** State that lives in the page's address, so that every view has a link. */
export function useParams(part: 'search' | 'hash'): [URLSearchParams, (changes: ParamChanges) => void] {
  const read = (): URLSearchParams => new URLSearchParams(location[part].slice(1));
  const [params, setParams] = useState(read);
  useWindowEvent('popstate', () => setParams(read()));

  function change(changes: ParamChanges): void {
    const next = withChanges(read(), changes);
    const url = new URL(location.href);
    url[part] = next.toString();
    setParams(next);
    history.replaceState(null, '', url);
  }
  return [params, change];
}

import { useState } from 'preact/hooks';

const remembered = new Map<string, unknown>();

/** State that is as it was left when its component comes back, for as long as the page is open. */
export function useRemembered<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  if (!remembered.has(name)) remembered.set(name, initial);
  const [value, setValue] = useState(remembered.get(name) as Value);
  return [
    value,
    (next) => {
      remembered.set(name, next);
      setValue(next);
    },
  ];
}

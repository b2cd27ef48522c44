// Runs before a test's page does, and learns whether it follows scrolling. One that does not need not be scrolled through.
import { FOLLOWS_SCROLLING_KEY } from '../attached/key.ts';

function watch<Name extends string>(
  owner: Record<Name, object>,
  name: Name,
  counts: (self: unknown, values: unknown[]) => boolean,
): void {
  owner[name] = new Proxy(owner[name] as () => unknown, {
    apply(method, self, values) {
      if (counts(self, values)) Reflect.set(window, FOLLOWS_SCROLLING_KEY, true);
      return Reflect.apply(method, self, values);
    },
  });
}

export function main(): void {
  if (FOLLOWS_SCROLLING_KEY in window) return;
  Object.defineProperty(window, FOLLOWS_SCROLLING_KEY, { value: false, writable: true });
  watch(IntersectionObserver.prototype, 'observe', () => true);
  watch(
    EventTarget.prototype,
    'addEventListener',
    (target, [type]) => (type === 'scroll' || type === 'scrollend') && !(target instanceof Element),
  );
}

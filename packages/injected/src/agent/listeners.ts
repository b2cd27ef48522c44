const heard = { scroll: new WeakSet<EventTarget>(), wheel: new WeakSet<EventTarget>() };

/** Learns what the page listens on for scrolling and for the wheel. */
export function watchListeners(): void {
  // oxlint-disable-next-line typescript/unbound-method -- it is called with its target below
  const { addEventListener: listen } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (this: EventTarget | undefined, ...values) {
    const target = this ?? window;
    if (values[0] === 'scroll' || values[0] === 'wheel') heard[values[0]].add(target);
    listen.apply(target, values);
  };
}

export const listensFor = (name: keyof typeof heard, target: EventTarget & GlobalEventHandlers): boolean =>
  heard[name].has(target) || Boolean(target[`on${name}`]);

export const pageListensFor = (name: keyof typeof heard): boolean =>
  listensFor(name, window) || listensFor(name, document);

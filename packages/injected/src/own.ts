/** An element's property as the browser defines it. On a form, a field named `style` or `children` takes its place. */
export const own = <Owner extends Element, Name extends keyof Owner>(element: Owner, name: Name): Owner[Name] =>
  Reflect.get(Object.getPrototypeOf(element) as Owner, name, element);

/** Whether all that it shows is a spinner, a word about loading or, after a throw, a crash screen. */
export function showsOnlyAPlaceholder(hasThrown: boolean): boolean {
  const LONGEST = 250;
  const WAITING = /^(loading|please wait)(\W*|\b.{0,30}(…|\.\.\.))$/i;
  const CRASH = /^((unexpected )?application error|(\w+\W+)?something went wrong)/i;
  const SPINNER = /(^|[\s_-])(spin(ner)?|(pre)?loader|loading|progressbar)($|[\s_-])/i;
  const shown = (selector: string): Element[] =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  if (shown('canvas, video, iframe').length > 0) return false;
  const text = document.body?.innerText.trim() ?? '';
  if (text !== '') return text.length <= LONGEST && (WAITING.test(text) || (hasThrown && CRASH.test(text)));
  const isSpinner = (element: Element): boolean =>
    SPINNER.test(['class', 'id', 'role'].map((name) => element.getAttribute(name)).join(' '));
  return shown('img').length === 0 && shown('body *').some(isSpinner);
}

/** Runs in the page. Whether all that it shows is a spinner, a word about loading, or a framework's crash screen. */
export function showsOnlyAPlaceholder(): boolean {
  const LONGEST = 250;
  const WORDING = /^(loading\b.{0,20}$|please wait|(unexpected )?application error|something went wrong)/i;
  const isShown = (selector: string): boolean =>
    [...document.querySelectorAll(selector)].some((element) => element.checkVisibility());
  if (isShown('canvas, video, iframe')) return false;
  const text = document.body?.innerText.trim() ?? '';
  if (text !== '') return text.length <= LONGEST && WORDING.test(text);
  return isShown('[class*=spinner i], [class*=loader i], [id*=loader i], [role=progressbar]') && !isShown('img');
}

import type { Finding } from './record.ts';

const IN_STYLE_SHEET = /\.css(:\d+)?$/;

/** Equal for findings that one edit accounts for, whatever the route and the variant. */
export function identityOf({ type, selector, property, from, to, rule }: Finding): string {
  // A new declaration in a shared file replaces different values on different elements. A rule in a page's own
  // `<style>` has another source on every route.
  const edit = rule && IN_STYLE_SHEET.test(rule.source) ? [rule.source] : [null, from];
  return JSON.stringify([type, selector, property, to, rule?.selector, edit]);
}

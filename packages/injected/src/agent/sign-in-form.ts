import * as dom from './dom.ts';

/** A form that asks for one password that exists already, or a sign-in page that asks for the name first. */
export function showsSignInForm(): boolean {
  const fields = dom.all('input').filter((field) => dom.isShown(field) && field.offsetWidth > 1);
  const passwords = fields.filter((field) => field.matches('[type="password"]'));
  const isAlone = (field: HTMLElement): boolean =>
    passwords.every((other) => other === field || other.closest('form') !== field.closest('form'));
  if (passwords.some((field) => isAlone(field) && !field.matches('[autocomplete~="new-password"]'))) return true;
  const asksForName = fields.some((field) =>
    field.matches(
      '[type="email"], [autocomplete~="username"], [name*="user" i], [name*="email" i], [name*="login" i], [name="identifier"]',
    ),
  );
  const headings = [document.title, location.pathname, document.querySelector('h1, h2')?.textContent];
  return asksForName && /\b((sign|log)[ _-]?(in|on)|sso|authenticate)\b/i.test(headings.join(' '));
}

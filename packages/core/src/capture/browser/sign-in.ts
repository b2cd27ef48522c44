import { ShotError } from '../../errors.ts';
import type { Login, NamedValue } from '../../options/credentials.ts';
import type { LiveTarget } from '../shot.ts';
import { ask } from './ask.ts';
import { pause, settle } from './settle.ts';
import { runSteps } from './steps.ts';
import type { Visit } from './visit.ts';
import type { Visitor } from './visitor.ts';

/** Goes through the scripted sign-in, and gives the visitor that comes out of it. */
export async function signIn(visit: Visit, login: Login, target: LiveTarget, visitor: Visitor): Promise<Visitor> {
  const { page, traffic } = visit;
  const refused = (reason: string): ShotError => new ShotError(visit.side, 'step-failed', reason);
  const checkStatus = (allowed: number[]): void => {
    const status = traffic.document?.status() ?? 0;
    if (status >= 400 && !allowed.includes(status)) throw refused(`The server answered with HTTP ${status}.`);
  };

  const isShown = await visit.open(target.urlOf(login.path));
  // A sign-in form may itself come with one of these.
  checkStatus(isShown ? [401, 403] : []);
  await settle(visit);
  await ask(page, 'unfold', { hide: [], reach: 'nothing' });
  const formPage = traffic.document;
  await runSteps(visit, login.steps);
  await settle(visit, 3000);
  while (traffic.overdue().length > 0 && !visit.isOutOfTime && (await ask(page, 'showsSignInForm'))) {
    await pause(visit, 100);
    await settle(visit, 1000);
  }
  if (traffic.document !== formPage) checkStatus([404]);
  if (await ask(page, 'showsSignInForm')) {
    throw refused('The form is still shown after the last step. Check the name, the password and the steps.');
  }

  const { cookies, origins } = await page.context().storageState({ indexedDB: true });
  const isOwnPage = URL.parse(page.url())?.origin === target.url.origin;
  const isGiven = (cookie: NamedValue): boolean =>
    visitor.cookies.some(({ name, value }) => name === cookie.name && value === cookie.value);
  return {
    state: { cookies: cookies.filter((cookie) => !isGiven(cookie)), origins },
    cookies: visitor.cookies.filter(({ name }) => cookies.every((cookie) => cookie.name !== name || isGiven(cookie))),
    session: isOwnPage ? await page.evaluate(() => Object.entries<string>(sessionStorage)) : [],
  };
}

import type { Login, NamedValue } from '../../../model/credentials.ts';
import type { LiveTarget } from '../../../model/live-target.ts';
import { ShotError } from '../../../model/shot-error.ts';
import { ask } from '../ask.ts';
import { pause, settle } from '../rest/settle.ts';
import type { Visitor } from '../visitor.ts';
import type { PageLoad } from './page-load.ts';
import { runSteps } from './steps.ts';

/** Goes through the scripted sign-in, and gives the visitor that comes out of it. */
export async function signIn(load: PageLoad, login: Login, target: LiveTarget, visitor: Visitor): Promise<Visitor> {
  const { page, traffic } = load;
  const refused = (reason: string): ShotError => new ShotError(load.side, 'step-failed', reason);
  const checkStatus = (allowed: number[]): void => {
    const status = traffic.document?.status() ?? 0;
    if (status >= 400 && !allowed.includes(status)) throw refused(`The server answered with HTTP ${status}.`);
  };

  const isShown = await load.open(target.urlOf(login.path));
  // A sign-in form may itself come with one of these.
  checkStatus(isShown ? [401, 403] : []);
  await settle(load);
  await ask(page, 'unfold', { hide: [], reach: 'nothing' });
  const formPage = traffic.document;
  await runSteps(load, login.steps);
  await settle(load, 3000);
  while (traffic.overdue().length > 0 && !load.isOutOfTime && (await ask(page, 'showsSignInForm'))) {
    await pause(load, 100);
    await settle(load, 1000);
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
    session: isOwnPage ? await ask(page, 'readSession') : [],
  };
}

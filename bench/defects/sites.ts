import { APPS, type AppName, builtApp } from '@difftool/testkit/apps/index';
import { creativeSite, npmSite, pythonDocs } from '@difftool/testkit/real-sites';

export interface Site {
  folder: () => string;
  singlePage?: boolean;
  /** The last has a form. */
  routes: string[];
}

const app = (name: AppName): Site => {
  const { routes, singlePage } = APPS[name];
  return { folder: () => builtApp(name), singlePage, routes: [`${routes.at(-1)}?dialog`, ...routes] };
};

export const TUNING_SITES: Record<string, Site> = {
  react: app('react'),
  next: app('next'),
  python: { folder: pythonDocs, routes: ['/index.html', '/tutorial/venv.html', '/library/copy.html', '/search.html'] },
  creative: { folder: creativeSite, routes: ['/index.html'] },
  agency: { folder: () => npmSite('startbootstrap-agency@7.0.12'), routes: ['/index.html'] },
  admin: {
    folder: () => npmSite('startbootstrap-sb-admin-2@4.1.4', '.'),
    routes: ['/index.html', '/cards.html', '/buttons.html', '/register.html'],
  },
};

/** Once a finder has been changed for one of these, move it above and name another. */
export const HELD_OUT_SITES: Record<string, Site> = {
  vue: app('vue'),
  uikit: {
    folder: () => npmSite('uikit@3.25.25', '.'),
    routes: ['/tests/comment.html', '/tests/card.html', '/tests/form.html'],
  },
};

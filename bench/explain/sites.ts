import { creativeSite, npmSite, PYTHON_DOCS_ROUTES, pythonDocs, resumeSite } from '@difftool/testkit/real-sites';

export interface Site {
  name: string;
  folder: string;
  routes: string[];
}

export const TUNING_SITES = ['python', 'creative', 'resume'];

/** One of the tuning sites, or an npm template as `name@version[:folder]`. */
export function siteNamed(name: string): Site {
  if (name === 'python') return { name, folder: pythonDocs(), routes: PYTHON_DOCS_ROUTES };
  const [spec = '', folderInPackage] = name.split(':');
  const folder =
    name === 'creative' ? creativeSite() : name === 'resume' ? resumeSite() : npmSite(spec, folderInPackage);
  return { name, folder, routes: ['/index.html'] };
}

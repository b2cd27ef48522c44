/**
 * What hosts add to a preview, and frameworks to a dev server, and neither to production. Every provider hides it.
 * Vite's and webpack's error overlays are not here: they are all that a page which does not compile has to show.
 */
export const PREVIEW_TOOLBARS = [
  'vercel-live-feedback',
  'div[data-netlify-deploy-id]',
  'iframe[title="Netlify Drawer"]',
  'nextjs-portal',
  '#__next-build-watcher',
  'astro-dev-toolbar',
  '#nuxt-devtools-container',
  '#__vue-devtools-container__',
  '#svelte-inspector-host',
  '.tsqd-parent-container',
  '.TanStackRouterDevtools',
];

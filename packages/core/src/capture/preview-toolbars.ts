/** What Vercel and Netlify add to a preview and never to production. Every provider hides it. */
export const PREVIEW_TOOLBARS = [
  'vercel-live-feedback',
  'div[data-netlify-deploy-id]',
  'iframe[title="Netlify Drawer"]',
];

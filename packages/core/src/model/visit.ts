import * as z from 'zod';

/** What a provider saw of a page, without secrets. Whether that makes the page broken is decided elsewhere. */
export const visitSchema = z.object({
  /** After redirects of every kind. */
  finalUrl: z.string(),
  /** The route that a redirect led to. Null when the page stayed on its own, under whatever host or spelling. */
  redirectedTo: z.string().nullable(),
  /** Of the final document; null when it could not be learned. */
  status: z.number().nullable(),
  /** The server answered 200, and `status` is 404 because the page itself says so. */
  saysNotFound: z.boolean().optional(),
  /** Nothing is painted but a background or a placeholder. */
  blank: z.boolean(),
  /** What it shows in place of its content, or of a part of that. */
  placeholder: z.enum(['partly-loading', 'loading', 'empty', 'crashed']).optional(),
  /** The page asks the visitor to sign in: a visible password field, or a sign-in page that starts with a name. */
  signInForm: z.boolean(),
  /** The page's own (same-origin) stylesheets and scripts that did not load. `path` has no query. */
  failedAssets: z.array(z.object({ path: z.string(), reason: z.string(), isStylesheet: z.boolean().optional() })),
  /** The paths of the images that did not load. */
  failedImages: z.array(z.string()).optional(),
  /** The page's errors, under the name that manifests store: what its scripts threw, and failed requests for data. */
  mishaps: z.array(z.string()).optional(),
  /** How often it called `Math.random`. Sides that differ in this got different numbers for the same purpose. */
  randomCalls: z.number().optional(),
  /** What no shot shows, with a digest that tells whether the sides agree on it. 1.0.0 did not record it. */
  unseen: z
    .array(z.object({ kind: z.enum(['consent', 'scrolled']), selector: z.string(), digest: z.string() }))
    .optional(),
  /** The `mask` and `hide` selectors that matched nothing. */
  unmatchedSelectors: z.array(z.string()),
});

export type Visit = z.infer<typeof visitSchema>;

/** A visit as the provider gives it: its address may hold secrets, and its paths the side's prefix. */
export type PageFacts = Omit<Visit, 'redirectedTo'>;

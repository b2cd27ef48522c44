/** A dev server on this machine signs its own certificate. Unlike Chromium, other browsers can forgive that only for a whole tab. */
export const isLocalHttps = (origin: string): boolean =>
  /^https:\/\/(([\w-]+\.)*localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(origin);

// What build.ts provides.
declare module '*.css';

/** The viewer's worker, bundled. */
declare const WORKER_SOURCE: string;

// Three small apps of the kinds that most teams ship. Their sources are in packages/testkit/apps.

export interface App {
  /** Each app's last route has a form, and a dialog that a click on `#open-dialog` opens. */
  routes: string[];
  /** The script in `node_modules` that builds it and runs its dev server. */
  tool: string;
  buildArguments(sourceMaps: boolean): string[];
  devArguments(port: number): string[];
  /** The folder that a build writes. */
  dist: string;
  /** Whether `index.html` answers every route. */
  singlePage: boolean;
}

const onVite = (routes: string[]): App => ({
  routes,
  tool: 'vite/bin/vite.js',
  buildArguments: (sourceMaps) => ['build', ...(sourceMaps ? ['--sourcemap'] : [])],
  devArguments: (port) => ['--host', '127.0.0.1', '--port', String(port), '--strictPort'],
  dist: 'dist',
  singlePage: true,
});

export const APPS = {
  /** React Router with lazy routes, Tailwind, and MUI and Emotion with a theme. */
  react: onVite(['/', '/products', '/orders', '/settings']),
  /** Vue Router with lazy routes, scoped styles and custom properties. */
  vue: onVite(['/', '/trails', '/events', '/join']),
  /** The app router as a static export, with server components, Sass and CSS modules. */
  next: {
    routes: ['/', '/about', '/pricing', '/contact'],
    tool: 'next/dist/bin/next',
    buildArguments: () => ['build'],
    devArguments: (port) => ['dev', '--hostname', '127.0.0.1', '--port', String(port)],
    dist: 'out',
    singlePage: false,
  },
} satisfies Record<string, App>;

export type AppName = keyof typeof APPS;

// The entry of dist/commands.js. A command's modules are evaluated only when it is asked for.
export const compare = (): Promise<typeof import('./compare.ts')> => import('./compare.ts');
export const view = (): Promise<typeof import('./view.ts')> => import('./view.ts');
export const capture = (): Promise<typeof import('./capture.ts')> => import('./capture.ts');
export const approve = (): Promise<typeof import('./approve.ts')> => import('./approve.ts');
export const merge = (): Promise<typeof import('./merge.ts')> => import('./merge.ts');

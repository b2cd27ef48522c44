export * from './cache.ts';
export * from './run.ts';
export * from './table.ts';

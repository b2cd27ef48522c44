import { readFileSync } from 'node:fs';

export const VIDEO = readFileSync(new URL('fixtures/red-then-blue.webm', import.meta.url));
export const isReddish = ([red, green, blue]) => red > 200 && green < 60 && blue < 60;

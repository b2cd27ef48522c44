import type { EngineName } from '../../../model/engines.ts';
import { chromium } from './chromium/index.ts';
import type { Engine } from './engine.ts';
import { firefox } from './firefox/index.ts';
import { webkit } from './webkit/index.ts';

export const ENGINE_BY_NAME: Record<EngineName, Engine> = { chromium, firefox, webkit };

import type { EngineName } from '../../../model/engines.ts';
import { chromium } from './chromium/index.ts';
import type { Engine } from './engine.ts';

export const ENGINE_BY_NAME = { chromium } as Record<EngineName, Engine>;

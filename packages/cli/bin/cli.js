#!/usr/bin/env node
import { enableCompileCache } from 'node:module';

// This keeps compiled code from one start to the next. It must come before the program is loaded.
enableCompileCache();
await import('../../../dist/cli.js');

#!/usr/bin/env node
import module from 'node:module';

// From Node 22 on, this keeps compiled code from one start to the next. It must come before the program is loaded.
module.enableCompileCache?.();
await import('../../../dist/cli.js');

import { setFlagsFromString } from 'node:v8';
import type { RunHooks } from '@difftool/core/internal';

/**
 * V8 counts the buffers that zlib makes against a heap of a few megabytes, and so collects all garbage twice for each
 * pair of images. That is a third of the work on a folder. The library leaves its caller's heap alone.
 */
export function withRoomyHeap(hooks: RunHooks): RunHooks {
  return {
    ...hooks,
    onProgress(event) {
      // Not sooner: a worker that starts under other flags cannot use Node's precompiled code.
      if (event.type === 'route' && event.done === 2 && event.result.viewport === null)
        setFlagsFromString('--heap-growing-percent=500');
      hooks.onProgress?.(event);
    },
  };
}

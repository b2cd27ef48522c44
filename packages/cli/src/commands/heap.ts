import { setFlagsFromString } from 'node:v8';
import type { RunHooks } from '@difftool/core/internal';

/**
 * V8 counts the pixels' buffers against a heap of a few megabytes, and so collects all garbage every few pairs, or more
 * often for tall ones. The library leaves its caller's heap alone.
 */
export function withRoomyHeap(hooks: RunHooks): RunHooks {
  let isOfFiles = true;
  return {
    ...hooks,
    onProgress(event) {
      if (event.type === 'provider') isOfFiles = false;
      // A worker that starts under other flags cannot use Node's precompiled code. One pair starts none.
      const isTime = (event.type === 'planned' && event.total === 1) || (event.type === 'route' && event.done === 2);
      if (isOfFiles && isTime) setFlagsFromString('--heap-growing-percent=500');
      hooks.onProgress?.(event);
    },
  };
}

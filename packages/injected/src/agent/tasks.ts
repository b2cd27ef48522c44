// Tells when a page has run out of tasks.

interface Scheduler {
  postTask(task: () => void, options?: { delay?: number; priority?: string }): unknown;
}

/** WebKit has none. */
export const { scheduler } = window as { scheduler?: Scheduler };
export const postTask = scheduler?.postTask.bind(scheduler) as Scheduler['postTask'];

// oxlint-disable-next-line typescript/unbound-method -- it is called with its port below
const { postMessage } = MessagePort.prototype;

/** Without priorities, this waits only for the tasks that are already due. */
export function whenIdle(done: () => void): void {
  if (scheduler) return void postTask(done, { priority: 'background' });
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    done();
  };
  postMessage.call(port2, null);
}

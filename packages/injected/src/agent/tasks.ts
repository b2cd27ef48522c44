// Tells when a page has run out of tasks.

interface Scheduler {
  postTask(task: () => void, options?: { delay?: number; priority?: string }): unknown;
}

/** WebKit has none. */
export const { scheduler } = window as { scheduler?: Scheduler };
export const postTask = scheduler?.postTask.bind(scheduler) as Scheduler['postTask'];

const { MessageChannel, MessagePort } = window;
// oxlint-disable-next-line typescript/unbound-method -- it is called with its port below
const { postMessage } = MessagePort.prototype;
let posted = 0;

/** Without priorities, what keeps a page busy is seen by the messages that it posts to itself, as React does. */
export function watchTasks(): void {
  if (scheduler) return;
  MessagePort.prototype.postMessage = new Proxy(postMessage, {
    apply(post, port, values) {
      posted++;
      return Reflect.apply(post, port, values);
    },
  });
}

export function whenIdle(done: () => void): void {
  if (scheduler) return void postTask(done, { priority: 'background' });
  const { port1, port2 } = new MessageChannel();
  let seen = -1;
  port1.onmessage = () => {
    if (seen === posted) {
      port1.close();
      return done();
    }
    seen = posted;
    postMessage.call(port2, null);
  };
  postMessage.call(port2, null);
}

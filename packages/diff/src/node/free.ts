/**
 * Gives a buffer's memory back at once, and leaves every view of it empty. V8 counts such memory against a heap of a few
 * megabytes, so buffers that are left to it bring on a full collection for each image.
 */
export const free = ({ buffer }: ArrayBufferView<ArrayBuffer>): void => void buffer.transfer(0);

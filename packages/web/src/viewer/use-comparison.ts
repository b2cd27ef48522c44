import type { SideName } from '@difftool/core';
import { useEffect, useState } from 'preact/hooks';
import type { ImagePair, Picture } from '../compare/pair.ts';
import { isHuge, type Strips } from '../compare/strips.ts';
import { load, type Loaded, type Source } from './load.ts';
import type { CompareRequest, Counted, Failure, StripRequest } from './protocol.ts';

const WORKER_ADDRESS = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));

/** The result of `work` for these inputs: undefined until it is there. Other inputs abort its signal. */
function useAsync<Result>(
  work: (signal: AbortSignal) => Promise<Result> | undefined,
  inputs: unknown[],
): Result | undefined {
  const [done, setDone] = useState<{ result: Result; inputs: unknown[] }>();
  useEffect(() => {
    const controller = new AbortController();
    void work(controller.signal)?.then((result) => controller.signal.aborted || setDone({ result, inputs }));
    return () => {
      controller.abort();
      setDone(undefined);
    };
  }, inputs);
  return done?.inputs.every((input, index) => input === inputs[index]) ? done.result : undefined;
}

export const useLoaded = (source: Source | null, attempt: number): Loaded | undefined =>
  useAsync((signal) => (source ? load(source, signal) : undefined), [source, attempt]);

export interface Compared {
  pair: ImagePair;
  counted: Counted;
}

export function useComparison(
  { base, head }: Record<SideName, Loaded | undefined>,
  { align, pixelThreshold }: Pick<CompareRequest, 'align' | 'pixelThreshold'>,
): Compared | Failure | undefined {
  return useAsync(
    (signal) =>
      base?.bytes &&
      head?.bytes &&
      compareInWorker({ base: base.bytes, head: head.bytes, align, pixelThreshold }, { base, head }, signal),
    [base, head, align, pixelThreshold],
  );
}

function ask<Answer>(worker: Worker, request: CompareRequest | StripRequest): Promise<Answer> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => (port1.onmessage = (event: MessageEvent<Answer>) => resolve(event.data)));
}

/** Each comparison has a worker of its own, so ending it both cancels the work and frees the pixels. */
async function compareInWorker(
  request: CompareRequest,
  sides: Record<SideName, Loaded>,
  signal: AbortSignal,
): Promise<Compared | Failure> {
  const worker = new Worker(WORKER_ADDRESS);
  signal.addEventListener('abort', () => worker.terminate());
  const crash = new Promise<Failure>((resolve) => {
    worker.onerror = () => resolve({ side: null, problem: 'The browser would not run the worker that compares them.' });
  });
  const counted = await Promise.race([ask<Counted | Failure>(worker, request), crash]);
  if ('problem' in counted) return counted;

  const stripsOf =
    (layer: StripRequest['layer']): Strips =>
    (index) =>
      ask(worker, { layer, index });
  const picture = (side: SideName): Picture => {
    const whole = sides[side].picture;
    return whole && !isHuge(whole) ? whole : { ...counted[side], source: stripsOf(side) };
  };
  const { changes, bands } = counted;
  const diff = stripsOf('diff');
  return {
    counted,
    pair: { base: picture('base'), head: picture('head'), diff, changes, bands, ignored: [], density: 1 },
  };
}

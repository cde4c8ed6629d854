/** A Web Worker, or a `Worker` from `node:worker_threads`. */
export type AnyWorker = { postMessage(message: unknown): void; terminate(): unknown } & (
  | { addEventListener(type: 'message' | 'error', listener: (event: object) => void): void }
  | { on(type: 'message' | 'error' | 'exit', listener: (value: unknown) => void): unknown }
);

/** The way to a program in another thread or process. */
export interface Link<Message> {
  send(message: Message): void;
  close(): void;
}

export interface LinkListener<Message> {
  onMessage(message: Message): void;
  /** The program failed or ended. It may be called more than once, and after `close`. */
  onLoss(cause: string): void;
}

export function linkToWorker<Out, In>(worker: AnyWorker, { onMessage, onLoss }: LinkListener<In>): Link<Out> {
  if ('on' in worker) {
    worker.on('message', (message) => onMessage(message as In));
    worker.on('error', (error) => onLoss(error instanceof Error ? error.message : String(error)));
    worker.on('exit', (code) => onLoss(`its thread ended with code ${code}`));
  } else {
    worker.addEventListener('message', (event) => onMessage((event as { data: In }).data));
    worker.addEventListener('error', (event) =>
      onLoss((event as { message?: string }).message ?? 'its worker file could not be loaded'),
    );
  }
  return { send: (message) => worker.postMessage(message), close: () => void worker.terminate() };
}

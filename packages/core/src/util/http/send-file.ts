import type { IncomingMessage, ServerResponse } from 'node:http';
import type { SendOptions } from 'send';

/** Answers with a file that the caller has vetted. The library's table of types is slow to load, so it waits for the first. */
export function sendFile(file: string, request: IncomingMessage, response: ServerResponse, options: SendOptions): void {
  void import('send').then(({ default: send }) =>
    send(request, encodeURIComponent(file), { dotfiles: 'allow', ...options }).pipe(response),
  );
}

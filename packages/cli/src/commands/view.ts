import { once } from 'node:events';
import { messageOf, openInBrowser, serveView, viewOptions } from '@difftool/core/internal';

/** `difftool view`. It settles when the server closes, which in practice is never: the user ends the process. */
export async function view(
  dir: string | undefined,
  flags: { open?: boolean; port?: string; allowOrigin?: string[]; baseline?: string },
): Promise<void> {
  const options = await viewOptions(dir, flags);
  const { url, server, hasReport } = await serveView(options);
  const lines = [
    options.folder && `Serving ${options.folder}`,
    hasReport ? `Report: ${url}\nViewer: ${url}viewer` : `Viewer: ${url}`,
    options.allowedOrigins.length > 0 && `Pages on ${options.allowedOrigins.join(', ')} may read the images.`,
    'Press Ctrl+C to stop.',
  ];
  console.log(lines.filter(Boolean).join('\n'));
  if (flags.open) {
    await openInBrowser(url).catch((error: unknown) => {
      console.error(`Cannot start a browser (${messageOf(error)}). Open the link yourself.`);
    });
  }
  await once(server, 'close');
}

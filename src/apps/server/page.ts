import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import { isIP } from 'node:net';
import type { Readable } from 'node:stream';
import sirv from 'sirv';

type PageHandler = (request: IncomingMessage, response: ServerResponse, notFound: () => void) => void;

/** Serves the files of a folder, each one whole. */
export const servePage = (folder: string): PageHandler => {
  // `dev` looks on disk at each request, so that a rebuilt page is served as it now is.
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response, notFound) => {
    // sirv throws on a range that runs backwards, and HTTP lets a server ignore ranges.
    delete request.headers.range;
    // Nor does it handle a file that fails to read, or close one whose reader has gone.
    response.once('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      request.once('close', () => file.destroy());
    });
    files(request, response, notFound);
  };
};

/**
 * Whether a page may open a socket: it is listed, or this server served it. A matching host proves that only for
 * `localhost` or an IP address, since anyone can point a name of their own at this machine (DNS rebinding).
 * Programs other than browsers send no origin.
 */
export const isAllowedOrigin = ({ origin, host }: IncomingHttpHeaders, listed: readonly string[]): boolean => {
  if (origin === undefined || listed.includes(origin.toLowerCase())) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  return page.host === host && (page.hostname === 'localhost' || isIP(page.hostname.replace(/[[\]]/g, '')) !== 0);
};

import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';

/**
 * Whether a page may open a socket: it is listed, or this server served it. A matching host proves that only for
 * `localhost` or an IP address, since anyone can point a name of their own at this machine (DNS rebinding).
 * Programs other than browsers send no origin.
 */
export const isAllowedOrigin = ({ origin, host }: IncomingHttpHeaders, listed: readonly string[]): boolean => {
  if (origin === undefined || listed.includes(origin)) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  return page.host === host && (page.hostname === 'localhost' || isIP(page.hostname.replace(/[[\]]/g, '')) !== 0);
};

import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';
import { Allowance } from './allowance.js';
import type { Limits } from './limits.js';

/** What one address has used. */
export interface Visitor {
  /** Every TCP connection, whatever it is used for. */
  sockets: number;
  /** The WebSockets that were let in. */
  connections: number;
  readonly requests: Allowance;
  readonly games: Allowance;
}

type Caller = Pick<IncomingMessage, 'headers' | 'socket'>;

/** Some proxies add the client's port, as in `192.0.2.1:5000` or `[2001:db8::1]:5000`. */
const withoutPort = (text = ''): string => text.trim().replace(/^\[(.*)\](?::\d+)?$|^([^:]*):\d+$/, '$1$2');

/** Behind a proxy, the last forwarded address is the one that the proxy itself saw. The others are hearsay. */
const addressOf = ({ headers, socket }: Caller, trustProxy: boolean): string => {
  const forwarded = trustProxy ? withoutPort(String(headers['x-forwarded-for']).split(',').at(-1)) : undefined;
  const given = [forwarded, socket.remoteAddress].find((text) => text && ipaddr.isValid(text));
  if (given === undefined) return 'unknown';
  const address = ipaddr.process(given);
  // One IPv6 subscriber has a whole /64.
  return address.toByteArray().slice(0, 8).join('.');
};

export const createVisitors = (limits: Limits, trustProxy: boolean) => {
  const visitors = new Map<string, Visitor>();
  return {
    of(caller: Caller): Visitor {
      const address = addressOf(caller, trustProxy);
      const visitor = visitors.get(address) ?? {
        sockets: 0,
        connections: 0,
        requests: new Allowance(limits.requestsPerMinute, 60_000),
        games: new Allowance(limits.gamesPerHour, 3_600_000),
      };
      visitors.set(address, visitor);
      return visitor;
    },
    /** Forgets the addresses that a new record would describe just as well. */
    prune(): void {
      for (const [address, { sockets, connections, requests, games }] of visitors)
        if (sockets === 0 && connections === 0 && requests.isFull && games.isFull) visitors.delete(address);
    },
  };
};

export type Visitors = ReturnType<typeof createVisitors>;

import { loadDriver } from './driver.js';

const TIMEOUT_MS = 2000;

/** One Redis or a cluster of them, behind the same few calls. */
export interface RedisLink {
  /** Sends a command to the node that has the key. */
  readonly send: (key: string, command: string[]) => Promise<unknown>;
  /** Sends a command to every primary. */
  readonly sendToAll: (command: string[]) => Promise<unknown[]>;
  readonly subscribe: (channel: string, listener: (message: string) => void) => Promise<void>;
  readonly unsubscribe: (channel: string, listener: (message: string) => void) => Promise<void>;
  readonly close: () => void;
}

// A failure reaches its caller as a rejected command. An `error` event with no listener would end the process.
const ignore = (): void => {};

/** Connects. `onReconnect` is called whenever published messages may have been missed. */
export const linkToRedis = async (url: string, onReconnect: () => void): Promise<RedisLink> => {
  const { createClient, createCluster } = await loadDriver('redis@6', () => import('redis'));
  let hasConnected = false;
  const commandOptions = { timeout: TIMEOUT_MS, rejectInFlight: true };
  const options = {
    RESP: 2 as const,
    // While Redis is down a move is refused at once, not queued to be played at some later time.
    disableOfflineQueue: true,
    commandOptions,
    socket: { reconnectStrategy: (tries: number) => hasConnected && Math.min(50 * (tries + 1), 1000) },
  };

  const client = await createClient({ url, ...options })
    .on('error', ignore)
    .connect();
  const info = await client.info('cluster').catch((failure) => {
    client.destroy();
    throw failure;
  });
  hasConnected = true;

  if (!info.includes('cluster_enabled:1')) {
    const subscriber = await client.duplicate().on('error', ignore).connect();
    subscriber.on('ready', onReconnect);
    return {
      send: (_, command) => client.sendCommand(command),
      sendToAll: async (command) => [await client.sendCommand(command)],
      subscribe: async (channel, listener) => {
        if (!subscriber.isReady) throw new Error('The subscriber is offline');
        await subscriber.sSubscribe(channel, listener);
      },
      unsubscribe: (channel, listener) => subscriber.sUnsubscribe(channel, listener),
      close: () => {
        client.destroy();
        subscriber.destroy();
      },
    };
  }

  const { username, password, socket } = client.options;
  client.destroy();
  const defaults = { ...options, socket: { ...options.socket, ...(socket?.tls && { tls: true as const }) } };
  const cluster = createCluster({
    RESP: 2,
    rootNodes: [{ url }],
    commandOptions,
    defaults: { ...defaults, ...(username && { username }), ...(password && { password }) },
  });
  await cluster.on('error', ignore).connect();
  cluster.on('node-ready', onReconnect);
  return {
    send: (key, command) => cluster.sendCommand(key, false, command),
    sendToAll: (command) =>
      Promise.all(cluster.masters.map(async (node) => (await cluster.nodeClient(node)).sendCommand(command))),
    subscribe: (channel, listener) => cluster.sSubscribe(channel, listener),
    unsubscribe: (channel, listener) => cluster.sUnsubscribe(channel, listener),
    close: () => cluster.destroy(),
  };
};

/** For subscribing, which the driver's own time limit does not cover. */
export const inTime = <A>(promise: Promise<A>): Promise<A> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Redis did not answer in time')), TIMEOUT_MS);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });

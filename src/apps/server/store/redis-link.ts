import { loadDriver } from './driver.js';

const TIMEOUT_MS = 2000;
const CONNECT_MS = 5000;

/** One Redis or a cluster of them, behind the same few calls. */
export interface RedisLink {
  readonly isCluster: boolean;
  /** Sends a command to the node that has the key. */
  readonly send: (key: string, command: string[]) => Promise<unknown>;
  /** Sends a command to every primary that can be reached. It fails if none can, or if one refuses. */
  readonly sendToAll: (command: string[]) => Promise<unknown[]>;
  readonly subscribe: (channel: string, listener: (message: string) => void) => Promise<void>;
  readonly unsubscribe: (channel: string, listener: (message: string) => void) => Promise<void>;
  readonly close: () => void;
}

// A failure reaches its caller as a rejected command. An `error` event with no listener would end the process.
const ignore = (): void => {};

/** Connects. `onReconnect` is called whenever a connection has been made anew. */
export const linkToRedis = async (url: string, onReconnect: () => void): Promise<RedisLink> => {
  const { createClient, createCluster, ErrorReply } = await loadDriver('redis@6', () => import('redis'));
  let hasConnected = false;
  const commandOptions = { timeout: TIMEOUT_MS, rejectInFlight: true };
  const options = {
    RESP: 2 as const,
    // While Redis is down a move is refused at once, not queued to be played at some later time.
    disableOfflineQueue: true,
    commandOptions,
    socket: { reconnectStrategy: (tries: number) => hasConnected && Math.min(50 * (tries + 1), 1000) },
  };

  const client = createClient({ url, ...options }).on('error', ignore);
  const subscriber = client.duplicate().on('error', ignore);
  const close = (): void => {
    for (const each of [client, subscriber]) if (each.isOpen) each.destroy();
  };
  const connect = async (): Promise<boolean> => {
    await client.connect();
    if ((await client.info('cluster')).includes('cluster_enabled:1')) return true;
    await subscriber.connect();
    return false;
  };
  const isCluster = await inTime(connect(), CONNECT_MS).catch((failure) => {
    close();
    throw failure;
  });
  hasConnected = true;

  if (!isCluster) {
    for (const each of [client, subscriber]) each.on('ready', onReconnect);
    return {
      isCluster,
      send: (_, command) => client.sendCommand(command),
      sendToAll: async (command) => [await client.sendCommand(command)],
      subscribe: async (channel, listener) => {
        if (!subscriber.isReady) throw new Error('The subscriber is offline');
        await subscriber.sSubscribe(channel, listener);
      },
      unsubscribe: (channel, listener) => subscriber.sUnsubscribe(channel, listener),
      close,
    };
  }

  const { username, password, socket } = client.options;
  close();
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
    isCluster,
    send: (key, command) => cluster.sendCommand(key, false, command),
    sendToAll: async (command) => {
      const asked = cluster.masters.map(async (node) =>
        (await inTime(Promise.resolve(cluster.nodeClient(node)))).sendCommand(command),
      );
      const answers = await Promise.allSettled(asked);
      const failures = answers.flatMap((answer) => (answer.status === 'rejected' ? [answer.reason] : []));
      const refusal = failures.find((failure) => failure instanceof ErrorReply);
      if (refusal || failures.length === answers.length) throw refusal ?? failures[0];
      return answers.flatMap((answer) => (answer.status === 'fulfilled' ? [answer.value] : []));
    },
    subscribe: (channel, listener) => cluster.sSubscribe(channel, listener),
    unsubscribe: (channel, listener) => cluster.sUnsubscribe(channel, listener),
    close: () => void (cluster.isOpen && cluster.destroy()),
  };
};

/** For connecting and subscribing, which the driver's own time limit does not cover. */
export const inTime = <A>(promise: Promise<A>, limit = TIMEOUT_MS): Promise<A> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Redis did not answer in time')), limit);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });

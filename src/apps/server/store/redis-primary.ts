import { checkFitness, type Demands, infoField } from './redis-fitness.js';
import { inTime, linkToRedis, type RedisLink } from './redis-link.js';

const CHECK_MS = 1000;

type Listener = (message: string) => void;

/** The address that a replica gives for its primary. Null if this is no replica. */
const primaryBehind = async (link: RedisLink, url: string): Promise<string | null> => {
  const [info] = link.isCluster ? [] : await link.sendToAll(['INFO', 'replication']);
  const host = infoField(info, 'master_host');
  if (host === undefined) return null;
  const primary = new URL(url);
  primary.host = `${host.includes(':') ? `[${host}]` : host}:${infoField(info, 'master_port')}`;
  return primary.href;
};

/**
 * A link that is used only while its Redis is fit. That is checked each second, and before the first command after a
 * reconnection. While it is unfit the URL is dialled afresh, since after a failover that leads to another Redis.
 * `onGap` is called whenever published messages may have been missed.
 */
export const linkToPrimary = async (
  url: string,
  demands: Demands,
  onGap: () => void,
): Promise<Pick<RedisLink, 'isCluster' | 'send' | 'subscribe' | 'unsubscribe' | 'close'>> => {
  const subscriptions = new Map<string, Listener>();
  let isFit = true;
  let isOpen = true;
  let checking: Promise<void> | null = null;

  const onReconnect = (): void => {
    isFit = false;
    checking = null;
    onGap();
  };

  const dial = async (address: string, mayFollow: boolean): Promise<RedisLink> => {
    const dialled = await linkToRedis(address, onReconnect);
    try {
      const primary = mayFollow ? await primaryBehind(dialled, address) : null;
      if (primary === null) return await checkFitness(dialled, demands).then(() => dialled);
      dialled.close();
      return await dial(primary, false);
    } catch (failure) {
      dialled.close();
      throw failure;
    }
  };

  let link = await dial(url, true);

  /** A verdict on an earlier connection says nothing of this one. */
  const check = (): Promise<void> => {
    const conclude = (verdict: boolean): void => {
      if (checking !== mine) return;
      isFit = verdict;
      checking = null;
    };
    const mine: Promise<void> =
      checking ??
      checkFitness(link, demands).then(
        () => conclude(true),
        (failure) => {
          conclude(false);
          throw failure;
        },
      );
    checking = mine;
    return mine;
  };

  const redial = async (): Promise<void> => {
    const fresh = await dial(url, true);
    if (!isOpen || isFit) return fresh.close();
    link.close();
    link = fresh;
    onReconnect();
    await inTime(Promise.all([...subscriptions].map(([channel, listener]) => fresh.subscribe(channel, listener))));
    onGap();
  };

  const timer = setTimeout(async () => {
    // Whoever sends the next command is told what is wrong.
    await check()
      .catch(redial)
      .catch(() => {});
    if (isOpen) timer.refresh();
  }, CHECK_MS);

  const send: RedisLink['send'] = (key, command) =>
    isFit ? link.send(key, command) : check().then(() => send(key, command));

  return {
    isCluster: link.isCluster,
    send,
    subscribe: (channel, listener) => {
      subscriptions.set(channel, listener);
      return inTime(link.subscribe(channel, listener));
    },
    unsubscribe: (channel, listener) => {
      subscriptions.delete(channel);
      return link.unsubscribe(channel, listener);
    },
    close: () => {
      isOpen = false;
      clearTimeout(timer);
      link.close();
    },
  };
};

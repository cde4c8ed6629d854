import { createHash } from 'node:crypto';
import { StoreUnavailable } from '../refusal.js';
import { inTime, linkToRedis, type RedisLink } from './redis-link.js';
import { checkSettings, checkVersion } from './redis-settings.js';
import type { Store, Watcher } from './store.js';

// A cluster runs a script only on keys of one hash tag. So games are dealt into 64 groups by their id's first
// character, and each group has its own set of deadlines.
const GROUPS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'];
const gameKey = (gameId: string): string => `tabiya:{${gameId[0]}}:game:${gameId}`;
const dueKey = (group: string): string => `tabiya:{${group}}:due`;
const SERVERS_KEY = 'tabiya:servers';

const script = (source: string) => ({ source, sha: createHash('sha1').update(source).digest('hex') });

const APPEND = script(`
  local id, revision, entry, due = unpack(ARGV)
  if redis.call('LLEN', KEYS[1]) + 1 ~= tonumber(revision) then return 0 end
  redis.call('RPUSH', KEYS[1], entry)
  if due == '' then redis.call('ZREM', KEYS[2], id) else redis.call('ZADD', KEYS[2], due, id) end
  redis.call('SPUBLISH', KEYS[1], revision .. ' ' .. entry)
  return 1`);

const TAKE_DUE = script(`
  local ids = redis.call('ZRANGE', KEYS[1], '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, 32)
  for _, id in ipairs(ids) do redis.call('ZADD', KEYS[1], ARGV[2], id) end
  return ids`);

const HEARTBEAT = script(`
  redis.call('ZADD', KEYS[1], ARGV[3], ARGV[1])
  redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', ARGV[2])
  return redis.call('ZRANGE', KEYS[1], 0, -1)`);

type Watchers = Map<string, { readonly watcher: Watcher; readonly listener: (message: string) => void }>;

const unavailable = (cause: unknown): never => {
  throw new StoreUnavailable(cause);
};

const storeOn = (link: RedisLink, watchers: Watchers): Store => {
  const run = <Reply>({ source, sha }: typeof APPEND, keys: [string, ...string[]], values: (string | number)[]) => {
    const rest = [String(keys.length), ...keys, ...values.map(String)];
    return link
      .send(keys[0], ['EVALSHA', sha, ...rest])
      .catch((failure: Error) =>
        failure.message.startsWith('NOSCRIPT')
          ? link.send(keys[0], ['EVAL', source, ...rest]).catch(unavailable)
          : unavailable(failure),
      ) as Promise<Reply>;
  };

  const unwatch = (gameId: string): void => {
    const listener = watchers.get(gameId)?.listener;
    watchers.delete(gameId);
    // If this fails, the worst that follows is news of a game that nobody here is following.
    if (listener) link.unsubscribe(gameKey(gameId), listener).catch(() => {});
  };

  return {
    append: async (gameId, revision, entry, due) =>
      (await run(APPEND, [gameKey(gameId), dueKey(gameId[0] as string)], [gameId, revision, entry, due ?? ''])) === 1,
    read: (gameId, after) =>
      link.send(gameKey(gameId), ['LRANGE', gameKey(gameId), String(after), '-1']).catch(unavailable) as Promise<
        string[]
      >,
    takeDue: async (now, retryAt) => {
      const asked = GROUPS.map((group) => run<string[]>(TAKE_DUE, [dueKey(group)], [now, retryAt]));
      // One node of a cluster being down is no reason to hold up the others' flags.
      await Promise.any(asked).catch(({ errors }: AggregateError) => Promise.reject(errors[0]));
      return (await Promise.allSettled(asked)).flatMap((group) => (group.status === 'fulfilled' ? group.value : []));
    },
    heartbeat: (server, now, until) => run(HEARTBEAT, [SERVERS_KEY], [server, now, until]),
    watch: async (gameId, watcher) => {
      const listener = (message: string): void => {
        if (watchers.get(gameId)?.listener !== listener) return;
        const space = message.indexOf(' ');
        watcher.onEntry(Number(message.slice(0, space)), message.slice(space + 1));
      };
      watchers.set(gameId, { watcher, listener });
      await inTime(link.subscribe(gameKey(gameId), listener)).catch((cause) => {
        unwatch(gameId);
        unavailable(cause);
      });
    },
    unwatch,
    close: async () => link.close(),
  };
};

/** Connects to Redis, or to a cluster through any of its nodes. Unless told not to, it checks that writes will last. */
export const openRedis = async (url: string, { check = true } = {}): Promise<Store> => {
  const watchers: Watchers = new Map();
  let link: RedisLink | undefined;
  try {
    link = await linkToRedis(url, () => {
      for (const { watcher } of watchers.values()) watcher.onGap();
    });
    await checkVersion(link);
    if (check) await checkSettings(link);
    return storeOn(link, watchers);
  } catch (cause) {
    link?.close();
    // The URL may hold a password, so it is not repeated.
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot use Redis: ${message || code}`, { cause });
  }
};

import { createHash } from 'node:crypto';
import { StoreUnavailable } from '../refusal.js';
import { linkToPrimary } from './redis-primary.js';
import type { Store, Watcher } from './store.js';

// A cluster runs a script only on keys of one hash tag. So games are dealt into 64 groups by their id's first
// character, and each group has its own set of deadlines. In a cluster each also counts its own downtime.
const GROUPS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'];
const FIRST_GROUP = 'A';
const gameKey = (gameId: string): string => `tabiya:{${gameId[0]}}:game:${gameId}`;
const dueKey = (group: string): string => `tabiya:{${group}}:due`;
const serviceKey = (group: string): string => `tabiya:{${group}}:service`;
const SERVERS_KEY = 'tabiya:servers';

const COMMANDS = [
  ...['LLEN', 'SSUBSCRIBE', 'SUNSUBSCRIBE'].map((name) => `${name} ${gameKey('A')}`),
  ...['RPUSH', 'SPUBLISH'].map((name) => `${name} ${gameKey('A')} entry`),
  `LRANGE ${gameKey('A')} 0 0`,
  `ZADD ${dueKey('A')} 0 A`,
  `ZREM ${dueKey('A')} A`,
  `ZRANGE ${dueKey('A')} 0 0`,
  `ZREMRANGEBYSCORE ${SERVERS_KEY} 0 0`,
  `GET ${serviceKey('A')}`,
  `SET ${serviceKey('A')} 0`,
  'TIME',
  'EVALSHA script 0',
];

const script = (source: string) => ({ source, sha: createHash('sha1').update(source).digest('hex') });

const APPEND = script(`
  local id, revision, entry, due = unpack(ARGV)
  if redis.call('LLEN', KEYS[1]) + 1 ~= tonumber(revision) then return 0 end
  redis.call('RPUSH', KEYS[1], entry)
  if due == '' then redis.call('ZREM', KEYS[2], id) else redis.call('ZADD', KEYS[2], due, id) end
  redis.call('SPUBLISH', KEYS[1], revision .. ' ' .. entry)
  return 1`);

const TAKE_DUE = script(`
  local ids = {}
  for _, key in ipairs(KEYS) do
    for _, id in ipairs(redis.call('ZRANGE', key, '-inf', ARGV[1], 'BYSCORE', 'LIMIT', 0, 32)) do
      redis.call('ZADD', key, ARGV[2], id)
      ids[#ids + 1] = id
    end
  end
  return ids`);

const HEARTBEAT = script(`
  redis.call('ZADD', KEYS[1], ARGV[3], ARGV[1])
  redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', ARGV[2])
  return redis.call('ZRANGE', KEYS[1], 0, -1)`);

// By Redis's clock, since a command that waited out a hang is stamped with a time before it.
const ATTEND = script(`
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local attended, total, resumed = unpack(cjson.decode(redis.call('GET', KEYS[1]) or '[]'))
  if not attended then attended, total, resumed = now, 0, 0 end
  if now - attended > tonumber(ARGV[1]) then total, resumed = total + now - attended, now end
  redis.call('SET', KEYS[1], cjson.encode({ now, total, resumed }))
  return { total, now - resumed }`);

type Link = Awaited<ReturnType<typeof linkToPrimary>>;
type Watchers = Map<string, { readonly watcher: Watcher; readonly listener: (message: string) => void }>;

const unavailable = (cause: unknown): never => {
  throw new StoreUnavailable(cause);
};

const storeOn = (link: Link, watchers: Watchers): Store => {
  // One Redis is up or down as a whole, and runs a script on any keys, so all its groups are one part.
  const parts = link.isCluster ? GROUPS : [FIRST_GROUP];
  const groupsIn = (part: string): string[] => (link.isCluster ? [part] : GROUPS);

  const run = <Reply>({ source, sha }: typeof APPEND, keys: string[], values: (string | number)[]) => {
    const key = keys[0] as string;
    const rest = [String(keys.length), ...keys, ...values.map(String)];
    return link
      .send(key, ['EVALSHA', sha, ...rest])
      .catch((failure: Error) =>
        failure.message.startsWith('NOSCRIPT')
          ? link.send(key, ['EVAL', source, ...rest]).catch(unavailable)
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
      const asked = parts.map((part) => run<string[]>(TAKE_DUE, groupsIn(part).map(dueKey), [now, retryAt]));
      // One node of a cluster being down is no reason to hold up the others' flags.
      await Promise.any(asked).catch(({ errors }: AggregateError) => Promise.reject(errors[0]));
      return (await Promise.allSettled(asked)).flatMap((group) => (group.status === 'fulfilled' ? group.value : []));
    },
    heartbeat: (server, now, until) => run(HEARTBEAT, [SERVERS_KEY], [server, now, until]),
    parts,
    partOf: (gameId) => (link.isCluster ? (gameId[0] as string) : FIRST_GROUP),
    attend: async (group, longestGap) => {
      const [total, endedAgo] = await run<[number, number]>(ATTEND, [serviceKey(group)], [longestGap]);
      return { total, endedAgo };
    },
    watch: async (gameId, watcher) => {
      const listener = (message: string): void => {
        if (watchers.get(gameId)?.listener !== listener) return;
        const space = message.indexOf(' ');
        watcher.onEntry(Number(message.slice(0, space)), message.slice(space + 1));
      };
      watchers.set(gameId, { watcher, listener });
      await link.subscribe(gameKey(gameId), listener).catch((cause) => {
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
  const onGap = (): void => {
    for (const { watcher } of watchers.values()) watcher.onGap();
  };
  try {
    return storeOn(await linkToPrimary(url, { commands: COMMANDS, checksSettings: check }, onGap), watchers);
  } catch (cause) {
    // The URL may hold a password, so it is not repeated.
    const { message, code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot use Redis: ${message || code}`, { cause });
  }
};

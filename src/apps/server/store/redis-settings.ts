import type { RedisLink } from './redis-link.js';

/** What Redis must be set to for an acknowledged move to outlast a crash, a power cut and a full memory. */
const REQUIRED: Readonly<Record<string, string>> = {
  appendonly: 'yes',
  appendfsync: 'always',
  'no-appendfsync-on-rewrite': 'no',
  'maxmemory-policy': 'noeviction',
};

const OLDEST_VERSION = 7;

/** Sharded pub/sub came with Redis 7. */
export const checkVersion = async ({ sendToAll }: RedisLink): Promise<void> => {
  for (const info of await sendToAll(['INFO', 'server'])) {
    const version = /redis_version:(\S+)/.exec(String(info))?.[1] ?? 'unknown';
    if (!(Number.parseInt(version, 10) >= OLDEST_VERSION))
      throw new Error(`it is version ${version}, and ${OLDEST_VERSION} or later is needed`);
  }
};

const faultsOf = async ({ sendToAll }: RedisLink): Promise<string[]> => {
  const faults = new Set<string>();
  for (const [setting, required] of Object.entries(REQUIRED))
    for (const [, value] of (await sendToAll(['CONFIG', 'GET', setting])) as string[][])
      if (value !== required) faults.add(`${setting} is ${value} and must be ${required}`);
  return [...faults];
};

export const checkSettings = async (link: RedisLink): Promise<void> => {
  const faults = await faultsOf(link).catch(({ message }: Error) => [
    `its settings cannot be read (${message.trim()})`,
  ]);
  if (faults.length > 0)
    throw new Error(`it could lose moves: ${faults.join('; ')}. To run on it regardless, pass --no-redis-check`);
};

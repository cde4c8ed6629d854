import type { RedisLink } from './redis-link.js';

/** What Redis must be set to for an acknowledged move to outlast a crash, a power cut and a full memory. */
const REQUIRED: Readonly<Record<string, string>> = {
  appendonly: 'yes',
  appendfsync: 'always',
  'no-appendfsync-on-rewrite': 'no',
  'maxmemory-policy': 'noeviction',
};

/** Sharded pub/sub came with Redis 7. */
const OLDEST_VERSION = 7;

/** Lists the commands that this user may not run. It runs none of them. */
const FORBIDDEN = `
  local forbidden = {}
  for _, command in ipairs(ARGV) do
    local words = {}
    for word in command:gmatch('%S+') do words[#words + 1] = word end
    if not redis.acl_check_cmd(unpack(words)) then forbidden[#forbidden + 1] = words[1] .. ' ' .. (words[2] or '') end
  end
  return forbidden`;

/** A field of an answer to `INFO`. */
export const infoField = (info: unknown, field: string): string | undefined =>
  new RegExp(`^${field}:(\\S+)`, 'm').exec(String(info))?.[1];

const checkNodes = async ({ sendToAll, isCluster }: RedisLink): Promise<void> => {
  for (const info of await sendToAll(['INFO'])) {
    const version = infoField(info, 'redis_version') ?? 'unknown';
    if (!(Number.parseInt(version, 10) >= OLDEST_VERSION))
      throw new Error(`it is version ${version}, and ${OLDEST_VERSION} or later is needed`);
    // A cluster redirects to its new primaries by itself.
    if (!isCluster && infoField(info, 'role') !== 'master') throw new Error('it is a replica, and takes no writes');
  }
};

const checkRights = async ({ sendToAll }: RedisLink, commands: readonly string[]): Promise<void> => {
  const forbidden = new Set((await sendToAll(['EVAL', FORBIDDEN, '0', ...commands])).flat());
  if (forbidden.size > 0)
    throw new Error(
      `its user may not run ${[...forbidden].join(', ')}. It needs the keys ~tabiya:* and the channels &tabiya:*`,
    );
};

const faultsOf = async ({ sendToAll }: RedisLink): Promise<string[]> => {
  const faults = new Set<string>();
  for (const answer of (await sendToAll(['CONFIG', 'GET', ...Object.keys(REQUIRED)])) as string[][])
    for (const [setting, required] of Object.entries(REQUIRED)) {
      const value = answer.includes(setting) ? answer[answer.indexOf(setting) + 1] : 'hidden';
      if (value !== required) faults.add(`${setting} is ${value} and must be ${required}`);
    }
  return [...faults];
};

const checkSettings = async (link: RedisLink): Promise<void> => {
  const faults = await faultsOf(link).catch(({ message }: Error) => [
    `its settings cannot be read (${message.trim()})`,
  ]);
  if (faults.length > 0)
    throw new Error(`it could lose moves: ${faults.join('; ')}. To run on it regardless, pass --no-redis-check`);
};

/** What a Redis must offer. */
export interface Demands {
  /** An example of each command that will be sent, for its user's rights to be tried on. */
  readonly commands: readonly string[];
  readonly checksSettings: boolean;
}

/** Rejects, with the reason, unless games can be kept in this Redis. */
export const checkFitness = async (link: RedisLink, { commands, checksSettings }: Demands): Promise<void> => {
  await checkNodes(link);
  await checkRights(link, commands);
  if (checksSettings) await checkSettings(link);
};

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { defaultLimits, type Limits } from '../server/limits.js';
import type { ServeOptions } from '../server/serve.js';
import { wholeNumber } from './arguments.js';

interface Flags extends Omit<ServeOptions, 'limits' | 'origins' | 'page'> {
  readonly limit?: Partial<Limits>;
  readonly origin?: readonly string[];
}

const addLimit = (text: string, earlier: Partial<Limits> = {}): Partial<Limits> => {
  const [name = '', value = ''] = text.split('=');
  if (!Object.hasOwn(defaultLimits, name))
    throw new InvalidArgumentError(`The limits are ${Object.keys(defaultLimits).join(', ')}.`);
  return { ...earlier, [name]: wholeNumber(name.startsWith('lag') ? 0 : 1, name.endsWith('Ms') ? 1e12 : 1e8)(value) };
};

/** `URL.origin` is "null" for the schemes that apps' web views have, such as `capacitor://localhost`. */
const addOrigin = (text: string, earlier: readonly string[] = []): readonly string[] => {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url?.host) return [...earlier, `${url.protocol}//${url.host.toLowerCase()}`];
  throw new InvalidArgumentError('An origin looks like https://chess.example.org, or capacitor://localhost.');
};

// Node takes an empty host to mean every interface, and an unset shell variable is an easy way to pass one.
const notEmpty = (text: string): string => {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
};

/** The build puts the playground beside the program. */
const builtPlayground = (): string | undefined => [join(import.meta.dirname, 'playground')].find(existsSync);

export const serveCommand = (): Command =>
  new Command('serve')
    .description('host online games and the playground')
    .option('--host <address>', 'the address to listen on', notEmpty, '127.0.0.1')
    .option('--port <port>', 'the port to listen on, or 0 for any free one', wholeNumber(0, 65_535), 8080)
    .addOption(
      new Option('--database <file>', 'the SQLite file that holds the games')
        .argParser(notEmpty)
        .default('tabiya.sqlite')
        .conflicts('redis'),
    )
    .addOption(
      new Option('--redis <url>', 'share games with other servers through Redis')
        .argParser(notEmpty)
        .env('TABIYA_REDIS_URL'),
    )
    .option('--no-redis-check', 'run on a Redis whose settings could lose moves, or cannot be read')
    .option('--origin <origin>', 'let pages from this origin connect (repeatable)', addOrigin)
    .option('--trust-proxy', "take each client's address from X-Forwarded-For", false)
    .option('--limit <name=value>', 'change a limit (repeatable)', addLimit)
    .addOption(
      new Option('--log-level <level>', 'the least that is logged')
        .choices(['debug', 'info', 'warn', 'error', 'silent'])
        .default('info'),
    )
    .action(async ({ limit, origin = [], ...flags }: Flags, command: Command) => {
      const { serve } = await import('../server/serve.js');
      await serve({ ...flags, limits: { ...defaultLimits, ...limit }, origins: origin, page: builtPlayground() }).catch(
        (failure: Error) => command.error(`error: ${failure.message}`),
      );
    });

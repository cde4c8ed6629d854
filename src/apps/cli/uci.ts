import { createInterface } from 'node:readline';
import { Command } from 'commander';

export const uciCommand = (): Command =>
  new Command('uci').description('be a UCI engine, for a chess GUI or a tournament manager').action(async () => {
    const { createSession } = await import('./uci/session.js');
    const session = createSession(console.log);
    for await (const line of createInterface({ input: process.stdin })) {
      if ((await session.obey(line)) === 'quit') break;
    }
    await session.finish();
    // A GUI keeps the pipe open after `quit`.
    process.stdin.destroy();
  });

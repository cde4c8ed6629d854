#!/usr/bin/env node
import { parentPort } from 'node:worker_threads';
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { bookCommand } from './book.js';
import { diagramCommand } from './diagram.js';
import { analyseCommand, uciCommand } from './engine-commands.js';
import { guardOutput } from './output.js';
import { perftCommand } from './perft.js';
import { pgnCommand } from './pgn.js';
import { playCommand } from './play.js';
import { serveCommand } from './serve.js';

// Each command imports what it needs once it is run, so that none waits for another's libraries.
const tabiya = (program: URL): Command =>
  new Command('tabiya')
    .description('Chess in the terminal')
    .version(manifest.version)
    .addCommand(playCommand())
    .addCommand(analyseCommand())
    .addCommand(uciCommand())
    .addCommand(perftCommand())
    .addCommand(pgnCommand(program))
    .addCommand(bookCommand(program))
    .addCommand(diagramCommand())
    .addCommand(serveCommand());

if (parentPort === null) {
  // A server must outlive its log.
  if (process.argv[2] !== 'serve') guardOutput();
  await tabiya(new URL(import.meta.url)).parseAsync();
} else {
  // A large PGN file is shared among threads, each of which starts here.
  const { serveJob } = await import('./pgn/threads.js');
  await serveJob(parentPort);
}

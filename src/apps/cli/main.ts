#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { analyseCommand, uciCommand } from './engine-commands.js';
import { perftCommand } from './perft.js';
import { pgnCommand } from './pgn.js';
import { playCommand } from './play.js';
import { serveCommand } from './serve.js';

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

// Each command imports what it needs once it is run, so that none waits for another's libraries.
await new Command('tabiya')
  .description('Chess in the terminal')
  .version(manifest.version)
  .addCommand(playCommand())
  .addCommand(analyseCommand())
  .addCommand(uciCommand())
  .addCommand(perftCommand())
  .addCommand(pgnCommand())
  .addCommand(serveCommand())
  .parseAsync();

import type { Link, LinkListener } from '../link.js';

/** How many milliseconds an engine has to obey `quit` before it is killed. */
const GRACE = 200;
const LAST_WORDS = 300;

/** Runs a program, with no shell, and exchanges lines with it. */
export function linkToProcess(command: string, args: readonly string[], listener: LinkListener<string>): Link<string> {
  if (!globalThis.process?.getBuiltinModule) throw new Error('a command needs Node. On a page, give a worker');
  const child = process.getBuiltinModule('node:child_process').spawn(command, args, { windowsHide: true });
  const { createInterface } = process.getBuiltinModule('node:readline');
  let lastWords = '';

  createInterface({ input: child.stdout }).on('line', listener.onMessage);
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    lastWords = (lastWords + text).slice(-LAST_WORDS);
  });
  // A broken pipe means that the program has ended, which `close` reports with the cause.
  child.stdin.on('error', () => {});
  child.on('error', (error: NodeJS.ErrnoException) =>
    listener.onLoss(error.code === 'ENOENT' ? 'there is no such program' : error.message),
  );
  child.on('close', (code, signal) => {
    const ending = signal ? `it was ended by ${signal}` : `it exited with code ${code}`;
    listener.onLoss(lastWords.trim() ? `${ending}, saying ${JSON.stringify(lastWords.trim())}` : ending);
  });

  return {
    send: (line) => void child.stdin.write(`${line}\n`),
    close() {
      child.stdin.end('quit\n');
      // A process that the engine started could hold these open for ever.
      child.stdout.destroy();
      child.stderr.destroy();
      setTimeout(() => child.kill('SIGKILL'), GRACE).unref();
    },
  };
}

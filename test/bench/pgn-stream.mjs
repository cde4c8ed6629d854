import { buffer } from 'node:stream/consumers';
import { streamPgn } from 'tabiya/pgn';

// Streams the PGN on standard input over and over, in a process of its own, and prints that process's peak memory.
const CHUNK = 65_536;
const bytes = await buffer(process.stdin);

function* chunks(total) {
  const decoder = new TextDecoder();
  for (let sent = 0; sent < total; sent += bytes.length) {
    for (let at = 0; at < bytes.length; at += CHUNK)
      yield decoder.decode(bytes.subarray(at, at + CHUNK), { stream: true });
    yield '\n\n';
  }
}

// An index of a file keeps a little of some games, which must not keep their chunks alive.
const kept = [];
let games = 0;
for await (const { tags, problems } of streamPgn(chunks(Number(process.argv[2]) * 1e6))) {
  if (problems.length > 0) throw new Error(problems[0].message);
  if (games++ % 50 === 0) kept.push(tags.Event, tags.White);
}
console.log(
  JSON.stringify({
    games,
    kept: kept.length,
    peakBytes: process.resourceUsage().maxRSS * 1024,
    seconds: process.uptime(),
  }),
);

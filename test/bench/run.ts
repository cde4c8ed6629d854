import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

// `npm run bench [suite] [row pattern]`. Each suite gets a process of its own, on the built package.
const [only = '', rows = ''] = process.argv.slice(2);
const folder = import.meta.dirname;
const suites = readdirSync(folder).filter((name) => name.endsWith('.bench.ts') && name.startsWith(only));

console.log(`Node ${process.version}, ${process.arch}, ${cpus().length} cores`);
for (const suite of suites) {
  console.log(`\n## ${suite.replace('.bench.ts', '')}\n`);
  const { status } = spawnSync(process.execPath, ['--expose-gc', '--import', 'tsx', join(folder, suite)], {
    stdio: 'inherit',
    // Without the root's path aliases, 'tabiya' resolves as it does for users.
    env: { ...process.env, TSX_TSCONFIG_PATH: join(folder, 'tsconfig.json'), BENCH_ROWS: rows },
  });
  if (status !== 0) process.exitCode = 1;
}

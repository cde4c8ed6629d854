import { expect, it } from 'vitest';
import { useCli } from '../../support/cli.js';
import { codeBlocks, readPage } from '../../support/markdown.js';

const { shell, file } = useCli();

it.skipIf(process.platform === 'win32')('the commands in docs/collections.md print what the page shows', () => {
  const blocks = codeBlocks(readPage('docs/collections.md'));
  file('games.pgn', blocks.find(({ language }) => language === 'pgn').code);
  const sessions = blocks.filter(({ language }) => language === 'console').map(({ code }) => `${code}\n`);
  const replayed = sessions.map((session) =>
    session
      .match(/^\$ .*/gm)
      .map((line) => `${line}\n${shell(`exec 2>&1; ${line.slice(2)}`).stdout}`)
      .join(''),
  );
  expect(sessions).not.toEqual([]);
  expect(replayed).toEqual(sessions);
});

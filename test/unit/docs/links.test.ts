import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { pages, readPage, root, tokensOf } from '../../support/markdown.js';

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (page) =>
  tokensOf(readPage(page), 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const brokenLinks = (page, markdown) =>
  tokensOf(markdown, 'link', 'image')
    .map(({ href }) => href)
    .filter((href) => {
      if (URL.canParse(href)) return false;
      const [path, anchor] = decodeURI(href).split('#');
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(join(root, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
    });

it.each(pages)('%s links only to files and headings that exist', (page) => {
  expect(brokenLinks(page, readPage(page))).toEqual([]);
});

it('finds a missing page and a missing heading', () => {
  const markdown = '[a](game.md#clocks) [b](nowhere.md) [c](game.md#nothing)\n\n| x |\n|---|\n| [d](#nothing) |';
  expect(brokenLinks('docs/cli.md', markdown)).toEqual(['nowhere.md', 'game.md#nothing', '#nothing']);
});

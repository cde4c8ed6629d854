import { parseEpd, toEpd, unwrap } from 'tabiya';
import { expect, it } from 'vitest';
import { corpusFiles, readCorpus } from '../support/corpus.js';

it.each([...corpusFiles('epd', '.epd'), ...corpusFiles('perft', '.epd')])('reads %s, and writes it back', (file) => {
  const lines = readCorpus(file).match(/^[^#\s].*/gm);
  expect(lines.length).toBeGreaterThan(20);
  for (const line of lines) {
    const epd = unwrap(parseEpd(line));
    expect(Object.keys(epd.operations), line).not.toEqual([]);
    expect(unwrap(parseEpd(toEpd(epd.position, epd.operations)))).toEqual(epd);
  }
});

import { createReadStream, fstatSync, openSync } from 'node:fs';
import type { Language } from 'tabiya';
import { decodeFile } from '../../encoding/decode-file.js';
import { causeOf, isOutput } from '../output.js';
import { Place } from './line-breaks.js';
import type { Problem, ProblemLog } from './problem-log.js';
import { showProgress } from './progress.js';

const CHUNK_BYTES = 2 ** 18;
/** In a file of the wrong encoding every line may be in doubt, and memory must stay constant. */
const MOST_DOUBTS = 1000;

/** How a file's bytes are to be read. */
export interface Encoding {
  /** A name that `TextDecoder` knows. */
  readonly name: string;
  /** Turns the file's bytes into those of `name`. */
  readonly convert?: (chunks: AsyncIterable<Buffer>) => AsyncIterable<Buffer>;
}

/** A named file, or standard input for `-`: its text, and the reporting of its problems in the order of their places. */
export class InputFile {
  readonly name: string;
  /** In bytes, once it is open. A pipe has none. */
  size = 0;
  /** The place just past the text that has been given so far. */
  readonly place = new Place();
  private readonly doubts: Problem[] = [];
  private reportedDoubts = 0;
  /** Why the file could not be read to its end. */
  failure: string | null = null;

  constructor(
    private readonly path: string,
    private readonly encoding: Encoding | undefined,
    private readonly language: Language | undefined,
    private readonly log: ProblemLog,
  ) {
    this.name = path === '-' ? 'stdin' : path;
  }

  async *text(): AsyncGenerator<string, void, undefined> {
    try {
      const bytes = this.bytes();
      const { encoding, language } = this;
      for await (const piece of decodeFile(encoding?.convert?.(bytes) ?? bytes, {
        encoding: encoding?.name,
        language,
      })) {
        if (typeof piece !== 'string') this.doubt(piece.cause);
        else if (piece !== '') yield this.place.pass(piece);
      }
    } catch (error) {
      this.failure = causeOf(error);
    }
  }

  async report(problem: Problem): Promise<void> {
    await this.reportDoubts(problem);
    await this.print(problem);
  }

  /** Reports what is left, once the problems of its games have been. */
  async close(): Promise<void> {
    await this.reportDoubts({ line: Infinity, column: 0 });
    if (this.failure) await this.log.report(this.name, `Cannot be read: ${this.failure}`);
  }

  private async *bytes(): AsyncGenerator<Buffer> {
    const fd = this.path === '-' ? 0 : openSync(this.path, 'r');
    if (isOutput(fd)) {
      this.failure = 'it is also the output';
      return;
    }
    const stats = fstatSync(fd);
    this.size = stats.size;
    const progress = showProgress(this.name, this.size);
    this.log.progress = progress;
    // `process.stdin` would read a file in small chunks, and take a folder for an empty one.
    const isPiped = fd === 0 && !stats.isFile() && !stats.isDirectory();
    const options = { fd, autoClose: fd !== 0, highWaterMark: CHUNK_BYTES };
    for await (const chunk of isPiped ? process.stdin : createReadStream('', options)) {
      progress.advance(chunk.length);
      yield chunk;
    }
    progress.hide();
  }

  private doubt(cause: string): void {
    const { doubts } = this;
    const { line, column } = this.place;
    if (doubts.length === MOST_DOUBTS || doubts.at(-1)?.line === line) return;
    doubts.push({ line, column, message: `${cause}: save the file in one encoding, or name it with --encoding` });
  }

  private async reportDoubts({ line, column }: Omit<Problem, 'message'>): Promise<void> {
    for (let doubt = this.doubts[this.reportedDoubts]; doubt; doubt = this.doubts[++this.reportedDoubts]) {
      if ((doubt.line - line || doubt.column - column) > 0) return;
      await this.print(doubt);
    }
  }

  private print({ line, column, message }: Problem): Promise<void> {
    return this.log.report(`${this.name}:${line}:${column}`, message);
  }
}

import { count, print } from '../output.js';
import type { Progress } from './progress.js';

export interface Problem {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/** Prints the problems of a run, and counts them. Any problem fails the run. */
export class ProblemLog {
  /** The bar of the file that is being read, which must make way for other output. */
  progress: Progress | null = null;
  private problems = 0;

  constructor(private readonly stream: NodeJS.WritableStream) {}

  /** `place` is a file's name, with or without a line and a column. */
  report(place: string, message: string): Promise<void> {
    this.problems++;
    process.exitCode = 1;
    this.progress?.hide();
    return print(this.stream, `${place}: ${message}\n`);
  }

  /** Prints the last line, which starts with what was done. */
  close(summary: string): Promise<void> {
    this.progress?.hide();
    return print(this.stream, `${summary}, ${count(this.problems, 'problem')}\n`);
  }
}

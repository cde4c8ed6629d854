import type { Entry } from './book.js';
import type { Key } from './key.js';

/** A move in a position. Its weight is the sum of its scores, which may not fit a book yet. */
export interface Count extends Key, Entry {}

// A slot's words.
const HIGH = 0;
const LOW = 1;
const CODE = 2;
const TIMES = 3;
const SCORE = 4;
const SLOT_WORDS = 5;

/** Counts each move in each position. A hash table of plain words holds millions, where a `Map` runs out of heap. */
export class Tally {
  private words = new Int32Array(SLOT_WORDS * 1024);
  /** How many different moves have been counted. */
  size = 0;

  add(high: number, low: number, code: number, score: number): void {
    if (4 * SLOT_WORDS * this.size >= 3 * this.words.length) this.grow();
    this.addTo(high, low, code, 1, score);
  }

  /** The moves that were played often enough and scored at all, a position at a time in the order of the keys. */
  *positions(leastTimes: number): Generator<Count[]> {
    const { words } = this;
    const kept = new Uint32Array(this.size);
    let length = 0;
    for (let slot = 0; slot < words.length; slot += SLOT_WORDS) {
      if (words[slot + TIMES]! >= leastTimes && words[slot + SCORE]! > 0) kept[length++] = slot;
    }
    const compare = (a: number, b: number): number =>
      (words[a + HIGH]! >>> 0) - (words[b + HIGH]! >>> 0) || (words[a + LOW]! >>> 0) - (words[b + LOW]! >>> 0);
    const slots = kept.subarray(0, length).sort(compare);
    let counts: Count[] = [];
    for (let index = 0; index < length; index++) {
      const slot = slots[index]!;
      counts.push({
        high: words[slot + HIGH]!,
        low: words[slot + LOW]!,
        code: words[slot + CODE]!,
        weight: words[slot + SCORE]!,
      });
      if (index + 1 < length && compare(slot, slots[index + 1]!) === 0) continue;
      yield counts;
      counts = [];
    }
  }

  private addTo(high: number, low: number, code: number, times: number, score: number): void {
    const { words } = this;
    let slot = SLOT_WORDS * ((low ^ code) & (words.length / SLOT_WORDS - 1));
    while (words[slot + TIMES] !== 0) {
      if (words[slot + LOW] === low && words[slot + HIGH] === high && words[slot + CODE] === code) break;
      slot = (slot + SLOT_WORDS) % words.length;
    }
    if (words[slot + TIMES] === 0) this.size++;
    words[slot + HIGH] = high;
    words[slot + LOW] = low;
    words[slot + CODE] = code;
    words[slot + TIMES]! += times;
    words[slot + SCORE]! += score;
  }

  private grow(): void {
    const old = this.words;
    this.words = new Int32Array(2 * old.length);
    this.size = 0;
    for (let slot = 0; slot < old.length; slot += SLOT_WORDS) {
      const times = old[slot + TIMES]!;
      if (times > 0) this.addTo(old[slot + HIGH]!, old[slot + LOW]!, old[slot + CODE]!, times, old[slot + SCORE]!);
    }
  }
}

/** A token bucket: it holds at most `size` uses, and regains that many every `periodMs`. */
export class Allowance {
  readonly #size: number;
  readonly #periodMs: number;
  #left: number;
  #countedAt = performance.now();

  constructor(size: number, periodMs: number) {
    this.#size = size;
    this.#periodMs = periodMs;
    this.#left = size;
  }

  get isFull(): boolean {
    return this.#refill() === this.#size;
  }

  /** Spends one use, if there is one. */
  take(): boolean {
    if (this.#refill() < 1) return false;
    this.#left -= 1;
    return true;
  }

  #refill(): number {
    const now = performance.now();
    this.#left = Math.min(this.#size, this.#left + ((now - this.#countedAt) * this.#size) / this.#periodMs);
    this.#countedAt = now;
    return this.#left;
  }
}

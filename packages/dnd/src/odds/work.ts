// Work is counted, not timed, so an expression passes or fails alike on every machine.
// A unit is about one operation on small BigInts.
import { DndError } from "../error.ts";

export class Work {
  readonly limit: number;
  #spent = 0;

  constructor(limit: number) {
    this.limit = limit;
  }

  /** Refuses at once what is sure to cost too much later. */
  foresee(units: number): void {
    if (this.#spent + units <= this.limit) return;
    const reason = `These odds take more than ${this.limit} units of work`;
    throw new DndError("limit", `${reason}; try fewer dice, sides or explosions.`);
  }

  /** Call this before the step that it pays for. */
  spend(units: number): void {
    this.foresee(units);
    this.#spent += units;
  }
}

/** The cost of multiplying weights of these sizes and adding up, `count` times. */
export function products(count: number, bits: number, otherBits = 0): number {
  return count * (1 + (bits + otherBits) / 2000 + (bits * otherBits) / 300_000);
}

/** The cost of holding weights. It is priced so that memory runs out no sooner than time. */
export function storage(count: number, bits = 0): number {
  return count * (4 + bits / 64);
}

export function bitsOf(value: bigint): number {
  const float = Math.abs(Number(value));
  return float === Infinity ? value.toString(16).length * 4 : Math.log2(float || 1);
}

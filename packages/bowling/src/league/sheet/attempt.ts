import { BowlingError } from "../../error.ts";

/** A bad cell is a problem to report, not a reason to stop. */
export function attempt<Result>(read: () => Result): Result | BowlingError {
  try {
    return read();
  } catch (error) {
    if (error instanceof BowlingError) return error;
    throw error;
  }
}

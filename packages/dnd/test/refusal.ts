import { DndError } from "../src/index.ts";

/** Gives the `DndError` instead of throwing it. */
export function attempt<Result>(act: () => Result): Result | DndError {
  try {
    return act();
  } catch (error) {
    if (error instanceof DndError) return error;
    throw error;
  }
}

export function refusal(act: () => unknown): DndError {
  const result = attempt(act);
  if (result instanceof DndError) return result;
  throw new Error("It was not refused.");
}

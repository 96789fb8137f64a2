import { useEffect, useState } from "preact/hooks";
import { firstMatch, isStarted, withoutLastBall, type Match } from "./match.ts";
import { KEY, load, save, type Stored } from "./storage.ts";

interface State extends Pick<Stored, "unreadable"> {
  readonly match: Match;
  readonly earlier: readonly Match[];
  readonly isSaved: boolean;
  readonly problem?: string | undefined;
}

export interface SavedMatch extends State {
  readonly change: (match: Match) => void;
  /** Absent when there is nothing to undo. */
  readonly undo: (() => void) | undefined;
}

/** Outlives the page, so that a visit to another loses neither an unsaved game nor its undos. */
let remembered: State | undefined;
addEventListener("storage", ({ key }) => {
  if (key === KEY) remembered = undefined;
});

/** The user's own match: saved on every change, and kept in step with other tabs. */
export function useMatch(): SavedMatch {
  const [state, setState] = useState(() => remembered ?? loaded());
  const { match, earlier } = state;

  useEffect(() => {
    function follow({ key }: StorageEvent): void {
      if (key === KEY) setState(loaded());
    }
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);

  function commit(next: Match, nextEarlier: readonly Match[]): void {
    remembered = { match: next, earlier: nextEarlier, isSaved: true, problem: save(next) };
    setState(remembered);
  }

  // A reload forgets the earlier states, but balls can still be taken back one by one.
  const before = earlier.at(-1) ?? (isStarted(match) ? withoutLastBall(match) : undefined);
  return {
    ...state,
    change: (next) => commit(next, [...earlier, match]),
    undo: before && (() => commit(before, earlier.slice(0, -1))),
  };
}

function loaded(): State {
  const { match, ...trouble } = load();
  return { match: match ?? firstMatch(), earlier: [], isSaved: match !== undefined, ...trouble };
}

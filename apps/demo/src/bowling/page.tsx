import "./bowling.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { readLink, type Route } from "../shell/links.ts";
import { download } from "../ui/download.ts";
import { Notice } from "../ui/notice.tsx";
import { linkedMatch } from "./format.ts";
import { rulesOf } from "./match.ts";
import { Scoreboard } from "./scoreboard.tsx";
import { Sheet } from "./sheet.tsx";
import { useMatch } from "./use-match.ts";

export function Page({ params }: Route): VNode {
  const own = useMatch();
  const [{ value: shared, problem }, setLink] = useState(() => readLink(params, linkedMatch));
  const { unreadable } = own;

  function closeLink(): void {
    history.replaceState(null, "", "#/bowling");
    setLink({});
  }

  // A shared game is only shown. It takes the place of the user's own when they say so.
  if (shared) {
    const adopt = (): void => {
      own.change(shared);
      closeLink();
    };
    const assurance = own.isSaved ? " Your own game is still saved." : "";
    return (
      <>
        <Notice text={`This ${rulesOf(shared)} game came with the link.${assurance}`}>
          <button class="primary" onClick={adopt}>
            {own.isSaved ? "Replace my game with it" : "Continue this game"}
          </button>
          <button onClick={closeLink}>{own.isSaved ? "Back to my game" : "Start my own"}</button>
        </Notice>
        {shared.map((bowler, at) => (
          <Sheet key={at} {...bowler} />
        ))}
      </>
    );
  }

  return (
    <>
      <Notice text={problem}>
        <button onClick={closeLink}>Dismiss</button>
      </Notice>
      <Notice text={own.problem}>
        {unreadable !== undefined && (
          <button onClick={() => download("unreadable-game.txt", "text/plain", unreadable)}>
            Download it
          </button>
        )}
      </Notice>
      <Scoreboard {...own} />
    </>
  );
}

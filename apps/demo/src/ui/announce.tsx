import type { VNode } from "preact";

const ID = "announcer";

export function Announcer(): VNode {
  return <div id={ID} class="unseen" aria-live="polite" />;
}

/** Tells a screen reader. Each text is a new element, so that the same result is heard twice. */
export function announce(text: string): void {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  document.getElementById(ID)?.replaceChildren(line);
}

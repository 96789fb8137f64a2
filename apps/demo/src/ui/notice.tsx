import type { ComponentChildren, VNode } from "preact";

/** A message that needs attention, and the buttons that answer it. Without a text, nothing. */
export function Notice(props: {
  text: string | undefined;
  children?: ComponentChildren;
}): VNode | null {
  if (props.text === undefined) return null;
  return (
    <div class="notice" role="alert">
      <p>{props.text}</p>
      {props.children}
    </div>
  );
}

import type { ComponentChildren, VNode } from "preact";

interface Props {
  /** Without it, the button is unavailable. */
  readonly onClick: (() => void) | undefined | false;
  readonly children: ComponentChildren;
  readonly class?: string;
  readonly "aria-label"?: string;
  readonly "aria-pressed"?: boolean;
}

/** A button that keeps the focus when pressing it makes it unavailable, as `disabled` would not. */
export function Button({ onClick, ...rest }: Props): VNode {
  return (
    <button type="button" aria-disabled={!onClick} onClick={() => onClick && onClick()} {...rest} />
  );
}

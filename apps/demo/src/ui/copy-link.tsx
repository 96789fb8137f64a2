import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { announce } from "./announce.tsx";

export function CopyLink({ hash }: { hash: string }): VNode {
  const [last, setLast] = useState<{ url: string; isCopied: boolean }>();
  const url = new URL(hash, location.href).href;
  const outcome = last?.url === url ? last : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setLast({ url, isCopied: true });
      announce("Link copied.");
    } catch {
      // A page without HTTPS has no clipboard, so the link is shown instead.
      setLast({ url, isCopied: false });
      announce("Copy the link from the next field.");
    }
  }

  return (
    <>
      <button onClick={() => void copy()}>{outcome?.isCopied ? "Link copied" : "Copy link"}</button>
      {outcome?.isCopied === false && (
        <input
          aria-label="Link"
          readOnly
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}

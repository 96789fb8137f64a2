/** Spaces, and what exports and pasting leave behind: a NUL, a soft hyphen, a direction mark. */
const UNSEEN = /[\s\p{Cc}\p{Cf}]/gu;

/** Names with the same key are one bowler: they differ only in case, spaces or Unicode form. */
export function nameKey(name: string): string {
  // Going through both cases makes ß, ẞ and SS alike.
  const folded = name.normalize("NFKD").toLowerCase().toUpperCase().normalize("NFKD");
  return folded.replace(UNSEEN, "");
}

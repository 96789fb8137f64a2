/** Names with the same key are one bowler: they differ only in case, spaces or Unicode form. */
export function nameKey(name: string): string {
  // Going through both cases makes ß, ẞ and SS alike.
  const folded = name.normalize("NFKD").toLowerCase().toUpperCase().normalize("NFKD");
  return folded.replace(/[\s\u200b\u2060]/g, "");
}

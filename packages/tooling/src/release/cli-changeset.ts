const CLI = "@kata/cli";

export interface Changeset {
  readonly summary: string;
  readonly releases: readonly { readonly name: string; readonly type: string }[];
}

/**
 * The CLI bundles the libraries as devDependencies, which Changesets does not follow. This gives
 * the changeset that releases the CLI along with a library, unless that one names the CLI itself.
 */
export function cliChangeset({ summary, releases }: Changeset): string | undefined {
  const released = releases.filter(({ type }) => type !== "none");
  if (released.length === 0 || released.some(({ name }) => name === CLI)) return undefined;
  const type = released.every(({ type }) => type === "patch") ? "patch" : "minor";
  const names = released.map(({ name }) => name).join(" and ");
  return `---\n"${CLI}": ${type}\n---\n\nFrom ${names}: ${summary}\n`;
}

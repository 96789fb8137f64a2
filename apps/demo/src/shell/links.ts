import { useEffect, useState } from "preact/hooks";

export const PAGE_NAMES = ["bowling", "dice", "character", "duel"] as const;
export type PageName = (typeof PAGE_NAMES)[number];

/** Raise it only together with a migration: old links must keep opening. */
const LINK_VERSION = "1";

export interface Route {
  readonly page: PageName;
  readonly params: URLSearchParams;
}

export type Fields = Readonly<Record<string, string | readonly string[] | undefined>>;

export function routeOf(hash: string): Route {
  const [, name, query] = /^#\/(\w*)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const page = PAGE_NAMES.find((known) => known === name) ?? "bowling";
  return { page, params: new URLSearchParams(query) };
}

export function hashOf(page: PageName, fields: Fields): string {
  const params = new URLSearchParams({ v: LINK_VERSION });
  for (const [name, values = []] of Object.entries(fields)) {
    for (const value of [values].flat()) params.append(name, value);
  }
  return `#/${page}?${params.toString()}`;
}

/** What a link holds. If it cannot be read, there is no value, and a problem to show instead. */
export function readLink<Value>(
  params: URLSearchParams,
  read: (params: URLSearchParams) => Value,
): { value?: Value; problem?: string } {
  if (params.size === 0) return {};
  if ((params.get("v") ?? LINK_VERSION) !== LINK_VERSION) {
    return { problem: "This link was made by another version of Kata, and was not opened." };
  }
  try {
    return { value: read(params) };
  } catch {
    return { problem: "This link is damaged or cut short, and was not opened." };
  }
}

/** Where each page was left, so that its tab leads back there. */
export const lastHashes = new Map<PageName, string>();

/**
 * A page's state, kept in the address bar. The address changes only with the state, so a link that
 * could not be read stays there to be copied.
 */
export function useLinkedState<State>(
  { page, params }: Route,
  codec: { fresh(): State; read(params: URLSearchParams): State; write(state: State): Fields },
): {
  state: State;
  update: (change: Partial<State>) => void;
  hash: string;
  problem?: string | undefined;
} {
  const [{ state, problem }, set] = useState<{ state: State; problem?: string | undefined }>(() => {
    const link = readLink(params, (given) => codec.read(given));
    return { state: link.value ?? codec.fresh(), problem: link.problem };
  });
  const hash = hashOf(page, codec.write(state));
  useEffect(() => {
    if (problem !== undefined || routeOf(location.hash).page !== page) return;
    lastHashes.set(page, hash);
    history.replaceState(null, "", hash);
  }, [page, hash, problem]);
  const update = (change: Partial<State>): void =>
    set((before) => ({ state: { ...before.state, ...change } }));
  return { state, update, hash, problem };
}

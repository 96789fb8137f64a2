// How a match is written down, in storage and in links. Whatever was once written must keep opening.
import { Game } from "@kata/bowling";
import * as v from "valibot";
import { hashOf } from "../shell/links.ts";
import { MOST_BOWLERS, type Match } from "./match.ts";

const VERSION = 1;

const Saved = v.object({
  version: v.literal(VERSION),
  bowlers: v.pipe(
    v.array(v.object({ name: v.string(), game: v.unknown() })),
    v.minLength(1),
    v.maxLength(MOST_BOWLERS),
  ),
});

export function writeMatch(match: Match): string {
  return JSON.stringify({ version: VERSION, bowlers: match });
}

/** Throws unless the text is a whole, legal match. */
export function readMatch(text: string): Match {
  const { bowlers } = v.parse(Saved, JSON.parse(text));
  const match = bowlers.map(({ name, game }) => ({ name, game: Game.fromJSON(game) }));
  if (new Set(match.map(({ game }) => game.rules)).size > 1) throw new Error("Mixed rules.");
  return match;
}

/** In base64url, which chat apps leave alone. */
export function linkTo(match: Match): string {
  const bytes = String.fromCharCode(...new TextEncoder().encode(writeMatch(match)));
  const encoded = btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return hashOf("bowling", { match: encoded });
}

export function linkedMatch(params: URLSearchParams): Match {
  const bytes = atob((params.get("match") ?? "").replaceAll("-", "+").replaceAll("_", "/"));
  const decoder = new TextDecoder("utf-8", { fatal: true });
  return readMatch(decoder.decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))));
}

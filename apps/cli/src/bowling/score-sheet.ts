import { ballBoxes, type Ball, type Frame, type Game } from "@kata/bowling";
import type { Style, Terminal } from "../core/terminal.ts";

/** One frame, drawn. Its three lines may be painted, so it knows their width. */
interface Column {
  readonly width: number;
  readonly number: string;
  readonly marks: string;
  readonly total: string;
}

/** A terminal too narrow for the whole sheet gets it in several rows. */
const FRAMES_IN_A_ROW = [10, 5, 2];

/** The sheet as an alley shows it: each frame's marks above its running total. */
export function drawSheet(game: Game, terminal: Terminal): string[] {
  const columns = game.frames.map((frame) => columnOf(frame, game, terminal));
  const fits = (count: number): boolean => widthOf(columns.slice(-count)) <= terminal.columns;
  const count = FRAMES_IN_A_ROW.find(fits) ?? 1;
  return columns.flatMap((_, at) => (at % count ? [] : drawRow(columns.slice(at, at + count))));
}

function widthOf(columns: readonly Column[]): number {
  return columns.reduce((sum, { width }) => sum + width + 1, 1);
}

function drawRow(columns: readonly Column[]): string[] {
  const rule = (left: string, joint: string, right: string): string =>
    left + columns.map(({ width }) => "─".repeat(width)).join(joint) + right;
  const line = (part: "number" | "marks" | "total"): string =>
    `│${columns.map((column) => column[part]).join("│")}│`;
  return [
    rule("┌", "┬", "┐"),
    line("number"),
    rule("├", "┼", "┤"),
    line("marks"),
    line("total"),
    rule("└", "┴", "┘"),
  ];
}

function columnOf({ number, balls, total }: Frame, game: Game, terminal: Terminal): Column {
  const boxes = ballBoxes(game.rules);
  const count = boxes[number - 1] ?? 0;
  // Ten frames of three boxes fit in 80 columns only if the boxes are narrow.
  const [boxWidth, gap] = boxes[0] === 2 ? [3, ""] : [1, " "];
  const width = count * boxWidth + (count - 1) * gap.length;
  // A ball that ends its frame alone goes in the corner box.
  const firstBox = balls.length === 1 && game.next?.frame !== number ? count - 1 : 0;
  const marks = Array.from({ length: count }, (_, box) => {
    const ball = balls[box - firstBox];
    if (ball === undefined) return " ".repeat(boxWidth);
    const text = centred(ball.split ? `(${ball.symbol})` : ball.symbol, boxWidth);
    const style = styleOf(ball);
    return style ? terminal.paint(style, text) : text;
  });
  return {
    width,
    number: terminal.paint("dim", centred(String(number), width)),
    marks: marks.join(gap),
    total: terminal.paint("bold", `${total ?? ""} `.padStart(width)),
  };
}

function styleOf({ symbol, foul, split }: Ball): Style | undefined {
  if (foul || split) return "red";
  if (symbol === "X") return "green";
  return symbol === "/" ? "cyan" : undefined;
}

function centred(text: string, width: number): string {
  return text.padStart(Math.ceil((width + text.length) / 2)).padEnd(width);
}

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, magenta: 35, cyan: 36 } as const;
export type Style = keyof typeof STYLES;

const DEFAULT_COLUMNS = 80;
const CLEAR_LINE = "\r\u001b[K";

/** All that a command knows of the world outside, so that tests can stand in for it. */
export interface Terminal {
  readonly columns: number;
  /** Writes a result, and a newline, to standard output. */
  print(text: string): void;
  /** Writes a message, and a newline, to standard error. */
  tell(text: string): void;
  /** Shows one line that the next replaces, on a terminal only. An empty one clears it. */
  progress(text: string): void;
  /** Styles a part of a result, where colour is welcome. */
  paint(style: Style, text: string): string;
  input(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

export function processTerminal(): Terminal {
  const { stdout, env } = process;
  const hasColour = stdout.isTTY && !env.NO_COLOR && env.TERM !== "dumb";
  stdout.on("error", endOnClosedPipe);
  return {
    // A pipe has no width, and some terminals report 0.
    columns: stdout.columns || DEFAULT_COLUMNS,
    print: (text) => stdout.write(`${text}\n`),
    tell: (text) => writeMessage(`${text}\n`),
    progress(text) {
      if (process.stderr.isTTY && env.TERM !== "dumb") writeMessage(CLEAR_LINE + text);
    },
    paint: (style, text) => (hasColour ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text),
    input: () => process.stdin,
  };
}

function writeMessage(text: string): void {
  const { stderr } = process;
  if (stderr.listenerCount("error") === 0) stderr.on("error", endOnClosedPipe);
  stderr.write(text);
}

function endOnClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") throw error;
  process.exit();
}

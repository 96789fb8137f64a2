import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

export function findChromium() {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  const places = CHROMIUM_PATH
    ? [CHROMIUM_PATH]
    : NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = places.find((place) => existsSync(place));
  if (found !== undefined) return found;
  throw new Error(
    `There is no Chromium ${CHROMIUM_PATH ? `at ${CHROMIUM_PATH}` : "on the PATH"}. Install it ` +
      "(on Debian: apt-get install chromium), or set CHROMIUM_PATH to any Chromium or Chrome.",
  );
}

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of the first of these programs that is on PATH, or undefined. */
export function findProgram(...names) {
  return names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name))).find(existsSync);
}

/** The whole browser, which alone can say whether a site may be installed. */
export const wholeChromiumPath = findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");

/** The headless shell builds no toolbar for each test's window, and so takes half the time. */
export const chromiumPath = findProgram("chromium-headless-shell", "chrome-headless-shell") ?? wholeChromiumPath;

// Runs the scripts' tests, and says why if those that need Chromium cannot run.
import { spawnSync } from "node:child_process";
import { wholeChromiumPath } from "./chromium.js";

if (!wholeChromiumPath) {
  const required = Boolean(process.env.CI);
  console.error(`Chromium is not on PATH: the browser tests ${required ? "must run in CI" : "are skipped"}.`);
  if (required) process.exit(1);
}
const projects = wholeChromiumPath ? ["--project=logic", "--project=chromium"] : ["--project=logic"];
const run = spawnSync("npx", ["playwright", "test", ...projects, ...process.argv.slice(2)], { stdio: "inherit" });
process.exit(run.status ?? 1);

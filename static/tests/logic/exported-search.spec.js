// A static export's search, its real worker and WebAssembly, passes the server's list of plain queries.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import { expect, test } from "@playwright/test";
import { binary } from "../support/atlas.js";

const testdata = fileURLToPath(new URL("../../../cmd/internal/index/testdata", import.meta.url));
const builtIn = fileURLToPath(new URL("../../../content", import.meta.url));

/** Runs the worker with the files of a site for its network, and gives a function that asks it. */
function startWorker(site) {
  const script = pathToFileURL(join(site, "assets", readdirSync(join(site, "assets"))[0], "search-worker.js"));
  const fetchFile = async (address) => new Response(readFileSync(new URL(address, script)));
  let listener, answered;
  const worker = runInThisContext(`(fetch, addEventListener, postMessage) => { ${readFileSync(script, "utf8")} }`);
  worker(fetchFile, (_, added) => (listener = added), (answer) => answered(answer));
  const list = pathToFileURL(join(site, "search/names.json")).href;
  return (words) => new Promise((resolve) => {
    answered = resolve;
    listener({ data: { list, words, limit: 100 } });
  });
}

const wordsOf = (cell = "") => cell.split(" ").filter(Boolean);

test("an export finds the right records first", async () => {
  const folder = mkdtempSync(join(tmpdir(), "atlas-search-"));
  for (const source of [builtIn, testdata]) cpSync(source, join(folder, "content"), { recursive: true });
  execFileSync(binary, ["export", "--format", "site", "--content", "content", "--out", "site"], { cwd: folder, stdio: "pipe" });
  const search = startWorker(join(folder, "site"));

  const lines = readFileSync(join(testdata, "queries.txt"), "utf8").split("\n").filter((line) => /^[^#].*\|/.test(line));
  expect(lines.length).toBeGreaterThan(50);
  for (const [queries, first, conditions] of lines.map((line) => line.split("|"))) {
    let before;
    for (const query of queries.split(";")) {
      const results = await search(query);
      if (results instanceof Error) throw results;
      const slugs = (results.Hits ?? []).map((hit) => hit.Record.slug);
      const holds = { only: slugs.length === wordsOf(first).length, near: results.Hits?.[0].Near };
      for (const { Group } of results.Groups ?? []) holds[`${Group.Kind}:${Group.Slug}`] = true;
      const failed = wordsOf(conditions).filter((each) => (each.startsWith("-") ? slugs.includes(each.slice(1)) : !holds[each]));
      expect({ first: slugs.slice(0, wordsOf(first).length).sort(), failed, slugs }, query).toEqual({ first: wordsOf(first), failed: [], slugs: (before ??= slugs) });
    }
  }
  rmSync(folder, { recursive: true });
});

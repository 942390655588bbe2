// Runs the server's own search, catalogue/internal/search, over the files of a static export.
import { compile, startGo } from "../offline/workers/engine";
import type { Question } from "./messages";

declare function loadSearch(records: string, groups: string): string | Error;
declare function search(words: string, limit: number): string | Error;

function parsed(answer: string | Error): unknown {
  if (answer instanceof Error) throw answer;
  return JSON.parse(answer);
}

async function fetchText(address: URL | string): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be fetched: ${response.status}.`);
  return response.text();
}

async function load(list: string): Promise<void> {
  const program = fetch("search.wasm.gz").then(compile).then(startGo);
  const [records, groups] = await Promise.all([fetchText(list), fetchText(new URL("groups.json", list)), program]);
  parsed(loadSearch(records, groups));
}

let loaded: Promise<void> | undefined;

addEventListener("message", async ({ data }: MessageEvent<Question>) => {
  try {
    await (loaded ??= load(data.list));
    postMessage(parsed(search(data.words, data.limit)));
  } catch (error) {
    postMessage(new Error(String(error)));
  }
});

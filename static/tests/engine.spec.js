// The WebAssembly, run in Node beside a server. What a browser adds to it is in offline-play.spec.js.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { brotliDecompressSync } from "node:zlib";
import { goRuntime } from "../build-engine.js";
import { sampleGames, seeded } from "./support/play.js";
import { expect, test } from "./support/test.js";

async function startEngine() {
  runInThisContext(readFileSync(await goRuntime(), "utf8"));
  const go = new globalThis.Go();
  const wasm = brotliDecompressSync(readFileSync(new URL("../built/engine/engine.wasm.br", import.meta.url)));
  void go.run((await WebAssembly.instantiate(wasm, go.importObject)).instance);
  return (game, form, post = false) => globalThis.answerGame({ game, form, post, scripted: true, embedded: false, prefix: "" }).body;
}

const attribute = (tag, name) => new RegExp(` ${name}="([^"]*)"`).exec(tag)[1];

/** What each usable button of a drawn position would send. */
function presses(panel) {
  const [form] = /<form id="game-form".*?<\/form>/s.exec(panel);
  const fields = (pattern) => (form.match(pattern) ?? []).map((tag) => [attribute(tag, "name"), attribute(tag, "value")]);
  const hidden = fields(/<input type="hidden"[^>]*>/g);
  return fields(/<button[^>]* data-play[ >][^<]*/g).map((button) => String(new URLSearchParams([...hidden, button])));
}

test("the engine draws each game as the server does, and plays it to its end", async ({ request }) => {
  const ask = await startEngine();
  for (const { id, middle, nearEnd } of await sampleGames(request)) {
    const served = await request.get(`/play/${id}${middle}`, { headers: { "HX-Request": "true" } });
    expect(ask(id, middle.slice(1)), id).toBe(await served.text());

    let panel = ask(id, nearEnd.slice(1));
    const random = seeded(1);
    for (let usable, count = 0; (usable = presses(panel)).length > 0 && count < 5000; count++) panel = ask(id, usable[random(usable.length)], true);
    expect(panel, id).toMatch(/ data-winner="[012]"/);
  }
});

test("the engine is sent in under 1.9 MB", async ({ request }) => {
  const [assets] = /\/assets\/\w+\//.exec(await (await request.get("/")).text());
  const response = await request.head(`${assets}engine/engine.wasm`, { headers: { "Accept-Encoding": "br" } });
  expect(response.headers()["content-type"]).toBe("application/wasm");
  expect(Number(response.headers()["content-length"])).toBeLessThan(1_900_000);
});

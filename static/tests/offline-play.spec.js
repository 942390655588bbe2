// Games go on with the server stopped. engine.spec.js plays every game on the WebAssembly itself.
import { listen } from "./support/host.js";
import { clearBrowserCache, expect, expectKept, keptAddresses, openPosition, pressInPage, stopWorker, test } from "./support/offline.js";
import { expectActions, playToEnd, sampleGames, usableControls, withoutPauses } from "./support/play.js";

const engine = "/engine.wasm";

async function move(page, actionsAfter) {
  await pressInPage(page, (await usableControls(page))[0]);
  await expectActions(page, actionsAfter);
}

test.use({ viewport: { width: 390, height: 664 } });
test.beforeEach(({ page }) => withoutPauses(page));

test("after one visit to its record, a game is begun and ended, through a reload and a stopped worker", async ({ page, serve, request }) => {
  const atlas = await serve();
  await page.goto(`${atlas.url}/traditions/dara?from=a-friend`);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await atlas.stop();
  await clearBrowserCache(page);

  await page.reload();
  await page.locator("#preview-play").click();
  await move(page, 2);
  await page.goto(`${atlas.url}/play/dara`);
  await expectActions(page, 2);
  await stopWorker(page);
  await move(page, 4);
  await page.evaluate(() => localStorage.removeItem("play:game:dara"));
  await page.reload();
  await expectActions(page, 4);

  await page.locator("#game-setup summary").click();
  await page.getByLabel("Medium").check();
  await page.getByRole("button", { name: "Start a new game" }).click();
  await expectActions(page, 0);
  await move(page, 2);

  const { nearEnd, actions } = (await sampleGames(request)).find(({ id }) => id === "dara");
  await openPosition(page, `${atlas.url}/play/dara${nearEnd}`, actions);
  await playToEnd(page, pressInPage);
  await page.getByRole("button", { name: "Rematch" }).click();
  await expect(page.locator("#game")).not.toHaveAttribute("data-winner");
});

test("a race is played to its end offline, under a path, after the worker was stopped", async ({ page, serve, request }) => {
  const atlas = await serve("--base-url", "/atlas/");
  const { nearEnd, actions } = (await sampleGames(request)).find(({ id }) => id === "yut");
  await page.goto(`${atlas.url}/atlas/play/yut?opponent=human`);
  await expectKept(page, "/atlas/play/yut", engine);
  await atlas.stop();
  await clearBrowserCache(page);
  await openPosition(page, `${atlas.url}/atlas/play/yut${nearEnd}`, actions);
  await stopWorker(page);
  await playToEnd(page, pressInPage);
});

test("offline, a double click is one move, and a plain form is answered too", async ({ page, serve }) => {
  const atlas = await serve();
  await page.goto(`${atlas.url}/play/dara?opponent=human`);
  await expectKept(page, "/play/dara", engine);
  await atlas.stop();
  await page.locator("#spot-c3").dblclick();
  await expectActions(page, 1);
  await page.evaluate(() => {
    const form = document.querySelector("#game-form");
    const { name, value } = document.querySelector("#spot-d3");
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    form.submit();
  });
  await expect(page).toHaveURL(/moves=c3,d3(#game)?$/);
  await expectActions(page, 2);
});

test("the engine is fetched only where there is a game, and the first move does not wait for it", async ({ page, context, baseURL }) => {
  const asked = [];
  await context.route("**/engine.wasm*", (route) => asked.push(route.request().url()));
  for (const path of ["/", "/play", "/traditions/kente"]) {
    await page.goto(path);
    await expectKept(page, baseURL + path);
  }
  expect(asked).toEqual([]);
  await page.goto("/play/dara");
  await expect.poll(() => asked.length).toBe(1);
  await move(page, 2);
});

test.describe("where no service worker is allowed", () => {
  test.use({ expectedErrors: /ERR_CONNECTION/ });

  test("an open game outlives the server", async ({ page, serve }) => {
    await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    const atlas = await serve();
    const started = page.waitForEvent("worker");
    await page.goto(`${atlas.url}/play/dara`);
    const worker = await started;
    await expect.poll(() => worker.evaluate(() => typeof answerGame)).toBe("function");
    await atlas.stop();
    await move(page, 2);
  });
});

/** Stands before the atlas, and can give its assets another version, as a new release does. */
async function publish(atlas) {
  const version = /\/assets\/(\w+)\//.exec(await (await fetch(atlas)).text())[1];
  const site = { release: "first", down: false };
  const proxy = await listen(async (request, response) => {
    if (site.down) return response.writeHead(502).end();
    const { method, url, headers } = request;
    const body = method === "POST" ? Buffer.concat(await request.toArray()) : undefined;
    const passed = Object.entries(headers).filter(([name]) => /^(hx-|content-type)/.test(name));
    const answer = await fetch(atlas + url.replace(`/${site.release}/`, `/${version}/`), { method, body, headers: passed });
    const type = answer.headers.get("Content-Type");
    const bytes = Buffer.from(await answer.arrayBuffer());
    response.writeHead(answer.status, { "Content-Type": type }).end(/text|json/.test(type) ? String(bytes).replaceAll(version, site.release) : bytes);
  });
  return Object.assign(site, proxy);
}

/**
 * A new worker waits until the old one has stopped. If a request wakes the old one just then, the browser
 * stops it again when it has been idle, but not under a debugger such as Playwright: so the test does.
 */
async function expectTakeover(page) {
  let waited = 0;
  const takenOver = async () => {
    const isWaiting = await page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).waiting !== null);
    waited = isWaiting ? waited + 1 : 0;
    if (waited % 10 === 9) await stopWorker(page);
    return page.evaluate(() => window.takenOver);
  };
  await expect.poll(takenOver, { timeout: 90_000, intervals: [150] }).toBe(true);
}

test("a new release takes over, and spares the game under way and the pages kept", async ({ page, context, baseURL }) => {
  const site = await publish(baseURL);
  const upgradeTo = async (release) => {
    site.release = release;
    const visit = await context.newPage();
    await page.evaluate(() => {
      window.takenOver = false;
      navigator.serviceWorker.oncontrollerchange = () => (window.takenOver = true);
    });
    await visit.goto(`${site.url}/about`);
    await expect(visit.locator(`script[src*="/${release}/site.js"]`)).toHaveCount(1);
    await expectTakeover(page);
    await visit.close();
  };
  await page.goto(`${site.url}/traditions/kente`);
  await expectKept(page, "/traditions/kente");
  await page.goto(`${site.url}/play/dara`);
  await expectKept(page, `/first/engine${engine}`);
  await move(page, 2);

  await upgradeTo("second");
  await move(page, 4);
  await upgradeTo("third");
  site.down = true;
  await move(page, 6);
  await page.reload();
  await expect(page.locator(`script[src*="/third/play.js"]`)).toHaveCount(1);
  await expectActions(page, 6);
  expect((await keptAddresses(page)).filter((address) => address.includes("/first/"))).toEqual([]);

  await page.goto(`${site.url}/traditions/kente`);
  await expect(page.locator("h1")).toContainText("Kente");
  await expect(page.locator("h1")).toHaveCSS("font-family", /Noto Serif/);
  site.stop();
});

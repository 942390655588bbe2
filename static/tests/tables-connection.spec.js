import { rmSync } from "node:fs";
import { join } from "node:path";
import { expectKept, keptAddresses } from "./support/offline.js";
import { expectActions } from "./support/play.js";
import { invite, playFor, press, test, twoAtTable } from "./support/tables.js";
import { expect, expectAccessible } from "./support/test.js";

test.use({ expectedErrors: /Failed to load resource|Failed to fetch|net::ERR/ });

const notice = (page) => page.locator("#table-connection");

test("a lost connection says so, comes back and catches up", async ({ visitor, serve }) => {
  const server = await serve();
  const { first, second, link } = await twoAtTable(visitor, `${server.url}/play/dara`);
  await second.context().setOffline(true);
  await expect(notice(second)).toHaveText("Connection lost. Reconnecting…");
  await expectAccessible(second);
  await first.locator("#spot-c3").click();
  await expectActions(first, 1);
  await expectActions(second, 0);
  await second.context().setOffline(false);
  await expectActions(second, 1);
  await expect(notice(second)).toBeEmpty();

  await server.stop();
  await expect(notice(first)).toContainText("Connection lost");
  await second.locator("#spot-d3").click();
  await expect(second.locator("#game-note")).toContainText("No answer came.");
  await server.restart();
  await expect(second.locator("#game-note")).toHaveText("Your friend set a pebble on c3.");
  await second.locator("#spot-d3[data-play]").click();
  await expectActions(first, 2);
  await expect(notice(first)).toBeEmpty();

  // EventSource by itself would give up at a proxy's error page.
  await first.route("**/events", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }), { times: 2 });
  await first.reload();
  await playFor(first, link, 2, "a1");
  await expectActions(first, 3);
});

test("a connection that has gone silent is noticed", async ({ visitor, request }) => {
  const page = await visitor();
  const { id } = await (await request.post("/api/tables", { data: { game: "dara" } })).json();
  await page.clock.install();
  await page.route("**/events", () => undefined);
  await page.goto(`/tables/${id}`);
  await expect(notice(page)).toBeEmpty();
  await page.clock.fastForward(46_000);
  await expect(notice(page)).toContainText("Connection lost");
});

test("a move whose answer is lost shows once, and so does one whose board is", async ({ visitor }) => {
  const { first, second, link } = await twoAtTable(visitor, "/play/dara");
  const loseAnswer = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await first.route(link, loseAnswer, { times: 1 });
  await second.route(`${link}?*`, loseAnswer, { times: 1 });
  await first.locator("#spot-c3").click();
  await expectActions(first, 1);
  await expectActions(second, 1);
});

test("an open table that is no longer there says so", async ({ visitor, serve, folder }) => {
  const server = await serve();
  const page = await visitor();
  await page.goto(`${server.url}/play/dara`);
  await invite(page);
  await server.stop();
  rmSync(join(folder, "data"), { recursive: true });
  await server.restart();
  await expect(page.locator(".lede")).toContainText("removed after 90 days");
  await expectAccessible(page);
});

test("a move that the server cannot keep says why, at the board", async ({ visitor, serve, folder }) => {
  const server = await serve();
  const page = await visitor();
  await page.goto(`${server.url}/play/dara`);
  await invite(page);
  rmSync(join(folder, "data", "state.db"));
  await page.locator("#spot-c3[data-play]").click();
  await expect(page.locator("#game-note")).toContainText("state.db or its log was deleted");
  await expectActions(page, 0);
});

test("the service worker never answers for a table, and offline the offer says why it cannot be met", async ({ visitor, serve }) => {
  const server = await serve("--base-url", "/atlas/");
  const page = await visitor({ serviceWorkers: "allow" });
  await page.goto(`${server.url}/atlas/play/dara`);
  await expectKept(page, "/play/dara");
  const answers = [];
  page.on("response", (response) => answers.push({ path: new URL(response.url()).pathname, byWorker: response.fromServiceWorker() }));
  const link = await invite(page);
  await playFor(page, link, 0, "c3");
  await expectActions(page, 1);
  await page.evaluate((address) => fetch(address), link.replace("/tables/", "/api/tables/"));
  const forTables = answers.filter(({ path }) => path.includes("/tables"));
  expect(new Set(forTables.map(({ path }) => path)).size).toBe(4);
  expect(forTables.filter(({ byWorker }) => byWorker)).toEqual([]);
  expect(answers.some(({ byWorker }) => byWorker)).toBe(true);
  expect((await keptAddresses(page)).filter((address) => address.includes("/tables"))).toEqual([]);

  await server.stop();
  const again = await page.context().newPage();
  await expect(again.goto(link)).rejects.toThrow(/net::ERR/);
  await page.goto(`${server.url}/atlas/play/dara`);
  await press(page, "Play a friend");
  await expect(page.locator(".play-friend [role=status]")).toContainText("you seem to be offline");
  await expectAccessible(page);
});

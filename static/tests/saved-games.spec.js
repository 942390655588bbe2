// Nothing but play in a game changes that game, and none is lost.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { binary } from "./support/atlas.js";
import { hostFiles } from "./support/host.js";
import { expect, test as offlineTest, writeRecords } from "./support/offline.js";
import { expectActions, withoutPauses } from "./support/play.js";
import { test } from "./support/test.js";

// As the first release stored it.
const mine = "?opponent=human&side=1&variant=standard&moves=c3,d3,a1";

const savedGame = (page, id = "dara") => page.evaluate((key) => localStorage.getItem(key), `play:game:${id}`);
const others = (page) => page.locator("#game-saved li");

async function haveSaved(page, id, query) {
  await page.goto("/robots.txt");
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [`play:game:${id}`, query]);
}

async function place(page, spot, actionsAfter) {
  await page.locator(`#spot-${spot}[data-play]`).click();
  await expectActions(page, actionsAfter);
}

test.beforeEach(({ page }) => withoutPauses(page));

test("looking at a shared game changes nothing, and playing on in it sets mine aside", async ({ page }) => {
  await haveSaved(page, "dara", mine);
  await page.goto("/play/dara?opponent=easy&view=0&moves=f5");
  await page.locator("#game-last").click();
  await expectActions(page, 2); // The computer has replied.
  await page.locator("#game-hint").click();
  await expect(page.locator(".spot[data-hint]").first()).toBeAttached();
  expect(await savedGame(page)).toBe(mine);

  await page.locator(".spot[data-play]").first().click();
  await expectActions(page, 4);
  await expect(others(page)).toHaveText([/Two players.*3 moves/]);
  await page.goto("/play/dara?fbclid=abc");
  await expectActions(page, 4);
  await page.getByRole("button", { name: "Resume" }).click();
  await expectActions(page, 3);
  expect(await savedGame(page)).toBe(mine);
  await expect(others(page)).toHaveText([/easy computer.*4 moves/]);
  await page.getByRole("button", { name: "Forget" }).click();
  await expect(page.locator("#game-saved")).toBeHidden();
});

test("an older tab catches up, and when two tabs part, each keeps its game", async ({ page, context }) => {
  await haveSaved(page, "dara", mine);
  const second = await context.newPage();
  for (const tab of [page, second]) {
    await tab.goto("/traditions/dara");
    await expectActions(tab, 3);
  }
  await place(page, "f5", 4);
  await place(page, "e5", 5);
  await expectActions(second, 5);

  await second.locator("#game-back").click();
  await expect(page.locator(".toast.calm")).toContainText("Another tab has a different game");
  await place(second, "a5", 5);
  await place(second, "b5", 6);
  for (const [tab, actions, other] of [[page, 5, /6 moves/], [second, 6, /5 moves/]]) {
    await tab.reload();
    await expectActions(tab, actions);
    await expect(others(tab)).toHaveText([other]);
  }
});

test("a record's page keeps its result through a reload, and a replay to the end deletes nothing", async ({ page }) => {
  await haveSaved(page, "mu-torere", "?opponent=human&side=1&variant=standard&moves=3-c,4-3,c-4,3-c,4-3");
  await page.goto("/traditions/mu-torere");
  await page.locator("#spot-5[data-play]").click();
  await expect(page.locator("#game")).toHaveAttribute("data-winner");
  await page.reload();
  await expect(page.locator("#game")).toHaveAttribute("data-winner");
  const replay = await page.locator("#game-link").getAttribute("href");

  await page.locator("#game-back").click();
  await expect(page.locator("#game")).not.toHaveAttribute("data-winner");
  const unfinished = await savedGame(page, "mu-torere");
  expect(unfinished).toContain("moves=");
  await page.goto(replay);
  await page.locator("#game-last").click();
  await expect(page.locator("#game")).not.toHaveAttribute("data-reviewing");
  expect(await savedGame(page, "mu-torere")).toBe(unfinished);
});

offlineTest.describe("on an export", () => {
  offlineTest.use({ serviceWorkers: "block", expectedErrors: /ERR_FAILED|could not be fetched/ });

  offlineTest("while the engine fails to load, a press does not overwrite the game in the address", async ({ page, context, folder }) => {
    writeRecords(join(folder, "content"), { dadu: "---\ngame: dadu\n---\n# Dadu" });
    execFileSync(binary, ["export", "--format", "site", "--content", join(folder, "content"), "--out", join(folder, "site")], { stdio: "pipe" });
    const host = await hostFiles(join(folder, "site"));
    try {
      await context.route("**/engine.wasm*", (route) => route.abort());
      await page.goto(`${host.url}/play/dadu/?opponent=human&moves=t2,t3,t4`);
      await expect(page.locator("#game-note")).toContainText("could not be fetched");
      await context.unroute("**/engine.wasm*");
      await page.locator("#game-throw").dispatchEvent("click");
      await expectActions(page, 3);
      await expect(page).toHaveURL(/moves=t2,t3,t4$/);

      await page.locator("#game-throw").click();
      await expect(page).toHaveURL(/moves=t2,t3,t4,t/);
      await page.goto(`${host.url}/play/dadu/?fbclid=abc`);
      await expect(page).toHaveURL(/moves=t2,t3,t4,t/);
    } finally {
      host.stop();
    }
  });
});

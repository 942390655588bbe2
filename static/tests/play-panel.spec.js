import { expectActions, withoutPauses } from "./support/play.js";
import { expect, expectAccessible, test } from "./support/test.js";

const sliding = "a1,b1,c1,d1,e1,f1,b2,a2,d2,c2,f2,e2,a3,b3,c3,d3,e3,f3,b4,a4,d4,c4,f4,e4";

test("a double click is one move, however quick the answer", async ({ page }) => {
  await page.goto("/play/dadu?opponent=human&variant=traditional&moves=t2");
  await page.locator("#game-throw").dblclick();
  await expectActions(page, 2);
  await page.goto("/play/dadu?opponent=human&variant=traditional&moves=t2");
  await page.locator("#game-throw").hover();
  await page.mouse.down();
  await page.mouse.up();
  await expectActions(page, 2);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.locator("#game-back").click();
  await expectActions(page, 1);
});

test("an illegal move says why, aloud too", async ({ page }) => {
  await page.goto("/play/dara?opponent=human&moves=a1,a5,b1,b5,c1,d5");
  await page.locator("#spot-d1").click({ force: true });
  await expect(page.locator("#game-note")).toHaveText("That would make four in a row.");
  await expect(page.getByRole("log")).toHaveText("That would make four in a row.");
  await expectActions(page, 6);
});

test("arrows, Enter and Escape work the board, which keeps the focus and speaks", async ({ page }) => {
  await page.goto(`/play/dara?opponent=human&moves=${sliding}`);
  await page.locator("#spot-a3").focus();
  for (const key of ["ArrowUp", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#spot-b4")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-mark=selected]")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(page.locator("#spot-b5")).toHaveAccessibleName("b5, empty, move here");
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("log")).toContainText("Pebbles slid b4 to b5.");
  await expect(page.locator("#spot-b5")).toBeFocused();
});

test("a destination pressed before the selection has come back still counts", async ({ page }) => {
  await page.goto(`/play/dara?opponent=human&moves=${sliding}`);
  await page.evaluate(() => ["spot-b4", "spot-b5"].forEach((id) => document.getElementById(id).click()));
  await expectActions(page, 25);
});

test("a reload or a later visit resumes the game, and Back gives a whole page", async ({ page }) => {
  await withoutPauses(page);
  await page.goto("/play/dara");
  await page.locator("#spot-c3").click();
  await expectActions(page, 2);
  await page.reload();
  await expectActions(page, 2);
  await page.getByRole("link", { name: "Rules and story" }).click();
  await expectActions(page, 2);
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Dara");
  await expectActions(page, 2);
  await page.goto("/play/dara");
  await expectActions(page, 2);
  await page.goto("/play/dara?opponent=hard");
  await expectActions(page, 0);
});

test("hint, take-back, a new setup and the replay link", async ({ page }) => {
  await withoutPauses(page);
  await page.goto("/play/dara?moves=c3,d3");
  await page.getByRole("button", { name: "Hint" }).click();
  await page.locator("[data-hint]").click();
  await expectActions(page, 4);
  const link = await page.locator("#game-link").getAttribute("href");
  await page.getByRole("button", { name: "Take back" }).click();
  await expectActions(page, 2);

  await page.locator("#game-setup summary").click();
  await page.getByLabel("Twigs (second)").check();
  await page.getByLabel("No line of three").check();
  await page.getByRole("button", { name: "Start a new game" }).click();
  await expect(page).toHaveURL(/side=2&variant=niger&moves=\w\w$/);

  await page.goto(link);
  await expect(page.locator("[data-occupied]")).toHaveCount(0);
  await page.getByRole("button", { name: "Replay" }).click();
  await expect(page.locator("[data-occupied]")).toHaveCount(4);
  await expect(page.locator("#game-replay")).toHaveAttribute("aria-pressed", "false");
});

test("a forced move plays itself, and throws can be automatic", async ({ page }) => {
  await withoutPauses(page);
  await page.goto("/play/dadu?opponent=human&moves=t1");
  await expectActions(page, 2);
  await page.getByLabel("Automatic throws").check();
  await expect(page.locator("#game-prompt")).toContainText("choose a pawn");
});

test.describe("when the server fails", () => {
  test.use({ expectedErrors: /502/ });

  test("the board stays, says so, and plays on afterwards", async ({ page }) => {
    await page.goto("/play/dara?opponent=human");
    await page.route("**/play/dara", (route) => route.fulfill({ status: 502, body: "Bad gateway" }), { times: 1 });
    await page.locator("#spot-c3").click();
    await expect(page.locator("#game-note")).toContainText("No answer came");
    await page.locator("#spot-c3[data-play]").click();
    await expectActions(page, 1);
  });
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a piece glides from where it was", async ({ page }) => {
    await page.goto(`/play/dara?opponent=human&moves=${sliding}&selected=b4`);
    const gliding = page.waitForFunction(() => document.querySelector("[id^=game-b5-]")?.getAnimations()[0]?.effect.getKeyframes()[0].transform);
    await page.locator("#spot-b5").click();
    expect(await (await gliding).jsonValue()).toMatch(/^translate\(-?0(\.\d+)?px, \d\d/);
  });

  test("the preview plays itself from one request, rests, and gives way to a game", async ({ page }) => {
    const requests = [];
    page.on("request", (request) => request.url().includes("/play/") && requests.push(request.url()));
    await page.clock.install();
    await page.goto("/traditions/dara");
    const position = () => page.locator("#game-layer .piece[id]").evaluateAll((pieces) => pieces.map(({ id }) => id).sort().join());
    const movesOn = async () => {
      const before = await position();
      await page.clock.runFor(1000);
      return before !== (await position());
    };
    await page.locator("#game-board").scrollIntoViewIfNeeded();
    await expect.poll(movesOn).toBe(true);
    await page.getByRole("button", { name: "Pause" }).click();
    expect(await movesOn()).toBe(false);
    await page.getByRole("button", { name: "Watch" }).click();
    await expect.poll(movesOn).toBe(true);
    await page.getByRole("contentinfo").scrollIntoViewIfNeeded();
    await expect.poll(movesOn).toBe(false);
    expect(requests).toHaveLength(1);

    await page.locator("#preview-play").click();
    await page.locator("#spot-c3").click();
    await page.clock.resume();
    await expectActions(page, 2);
  });
});

test("under reduced motion the preview keeps still, and a press on the board starts play", async ({ page }) => {
  await page.goto("/traditions/dadu");
  await expect(page.getByRole("button", { name: "Watch" })).toBeVisible();
  await expectAccessible(page);
  await page.locator("button[data-play]").click();
  await expect(page.locator("#game")).not.toHaveAttribute("data-actions", "0");
  await expect(page.locator(".game-preview")).toHaveCount(0);
});

test("changing sides turns the board round, art and all", async ({ page }) => {
  await page.goto("/play/oware?opponent=medium&moves=A,a");
  await page.locator("#game-setup summary").click();
  await page.getByRole("radio", { name: "North" }).check();
  await page.locator("#game-keep").click();
  const top = async (selector) => (await page.locator(selector).boundingBox()).y;
  await expect.poll(async () => (await top("#spot-a")) - (await top("#spot-A"))).toBeGreaterThan(0);
  expect(await top(".board-art text:text-is('N')")).toBeGreaterThan(await top("#spot-a"));
});

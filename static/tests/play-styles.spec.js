// What the panel's styles do with no script to help them.
import { expect, test } from "./support/test.js";

test.use({ javaScriptEnabled: false });

test("the move list shows the latest move, and a game is kept only with its own rules", async ({ page }) => {
  await page.goto(`/play/dadu?moves=${"t2,t3,".repeat(20)}`);
  await expect(page.locator(".play-notice")).toBeHidden();
  await expect(page.locator(".game-moves [aria-current]")).toBeInViewport({ ratio: 1 });
  await page.locator("#game-setup summary").click();
  await expect(page.locator("#game-keep")).toBeVisible();
  await page.getByRole("radio", { name: "Traditional" }).check();
  await expect(page.locator("#game-keep")).toBeHidden();
  await expect(page.locator(".game-keep-note")).toBeVisible();
});

test("a printed board is as wide or as tall as its sheet", async ({ page }) => {
  const sheet = { width: 730, height: 1000 };
  await page.setViewportSize(sheet);
  await page.emulateMedia({ media: "print" });
  for (const slug of ["dadu", "dara", "royal-game-of-ur"]) {
    await page.goto(`/traditions/${slug}`);
    const { width, height } = await page.locator(".print-board .board").boundingBox();
    expect(Math.max(width / sheet.width, height / sheet.height), slug).toBeGreaterThan(0.95);
  }
});

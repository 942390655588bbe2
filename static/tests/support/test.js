import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { startAtlas } from "./atlas.js";

/** A test with the built-in atlas at baseURL. It fails on any console error that `expectedErrors` does not match. */
export const test = base.extend({
  atlas: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const atlas = await startAtlas();
      await use(atlas);
      await atlas.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ atlas }, use) => use(atlas.url),
  expectedErrors: [null, { option: true }],
  page: async ({ page, expectedErrors }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(`${message.text()} (${message.location().url})`));
    await use(page);
    expect(errors.filter((text) => !expectedErrors?.test(text))).toEqual([]);
  },
});

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const axeRuns = {
  light: { type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] },
  // The schemes differ only in colour, and these are the rules that read it.
  dark: { type: "rule", values: ["color-contrast", "link-in-text-block"] },
};

/** Checks the page as it stands against WCAG 2.2 AA, in the light scheme and the dark. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  for (const [colorScheme, runOnly] of Object.entries(axeRuns)) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(async (runOnly) => {
      const result = await window.axe.run({ runOnly, resultTypes: ["violations"], reporter: "no-passes" });
      return result.violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.target} ${[...node.any, ...node.all, ...node.none].map(({ message }) => message)}`));
    }, runOnly);
    expect(violations, `${page.url()} (${colorScheme})`).toEqual([]);
  }
}

/** Moves the page's installed clock on, a step at a time, until these expectations hold. */
export function expectInTime(page, step, expectations) {
  const attempt = async () => {
    await page.clock.fastForward(step);
    await expectations(expect.configure({ timeout: 1000 }));
  };
  return expect(attempt).toPass({ intervals: [0], timeout: 60_000 });
}

export { expect };

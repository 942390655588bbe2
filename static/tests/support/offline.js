import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startAtlas } from "./atlas.js";
import { test as base, expect } from "./test.js";

/** A test that lets the service worker in. `serve` starts a server of the test's own, which it may stop and restart. */
export const test = base.extend({
  serviceWorkers: "allow",
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "atlas-offline-"));
    await use(folder);
    rmSync(folder, { recursive: true, force: true });
  },
  serve: async ({ folder }, use) => {
    let running;
    await use(async (...args) => {
      const start = async (addr) => (running = await startAtlas({ args, addr, data: join(folder, "data") }));
      const { url } = await start();
      return { url, stop: () => running.stop("SIGKILL"), restart: () => start(new URL(url).host) };
    });
    await running?.stop("SIGKILL");
  },
});

/** Writes records, given as slugs and text, into a content folder. */
export function writeRecords(content, records) {
  mkdirSync(join(content, "traditions"), { recursive: true });
  for (const [slug, text] of Object.entries(records)) writeFileSync(join(content, "traditions", `${slug}.md`), text);
}

export function keptAddresses(page) {
  return page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });
}

/** Waits until the worker controls the page, and holds its fonts and an address that ends in each of these. */
export async function expectKept(page, ...endings) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const fonts = await page.evaluate(async () => {
    await document.fonts.ready;
    return performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/.*woff2$/) ?? []);
  });
  const missing = async () => {
    const kept = await keptAddresses(page);
    return [...fonts, ...endings].filter((ending) => !kept.some((address) => address.endsWith(ending)));
  };
  await expect.poll(missing, { timeout: 60_000, intervals: [100] }).toEqual([]);
}

/** Leaves only what the worker has kept. */
export async function clearBrowserCache(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
}

export async function stopWorker(page) {
  const session = await page.context().newCDPSession(page);
  const stopped = new Promise((resolve) => {
    session.on("ServiceWorker.workerVersionUpdated", ({ versions }) => versions.some((v) => v.runningStatus === "stopped") && resolve());
  });
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await stopped;
  await session.detach();
}

export async function expectPictures(page) {
  const broken = await page.evaluate(async () => {
    const check = async ({ src }) => {
      const body = await (await fetch(src)).blob();
      return body.size > 200 ? [] : [src];
    };
    return (await Promise.all([...document.images].map(check))).flat();
  });
  expect(broken).toEqual([]);
}

/** Opens a position. A kept or exported page arrives at the opening, and its script asks for the rest. */
export async function openPosition(page, address, actions) {
  await page.goto(address);
  await page.waitForFunction((least) => Number(document.querySelector("#game").dataset.actions) >= least, actions);
}

/** Faster than the pointer, whose own tests are elsewhere. */
export function pressInPage(page, { id }) {
  return page.evaluate((button) => document.getElementById(button).click(), id);
}

export { expect };

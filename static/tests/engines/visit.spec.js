// One visit, made in Firefox and in WebKit. Chromium has the rest of the tests.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { binary } from "../support/atlas.js";
import { hostFiles } from "../support/host.js";
import { expect, test } from "../support/offline.js";
import { startFirefox } from "./firefox.js";
import { startWebKit } from "./webkit.js";

/** Runs in the page. The drivers aim at where a control was, so it must not be gliding into view. */
async function standsStill(selector) {
  const control = document.querySelector(selector);
  control.scrollIntoView({ block: "center", behavior: "instant" });
  const { top } = control.getBoundingClientRect();
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  return control.isConnected && control.getBoundingClientRect().top === top;
}

/** Adds waiting to a window's methods. A page may be replaced in the middle of a look, so a look that fails is repeated. */
function visitorAt(window) {
  const until = (look, ...values) => {
    const lookOnce = () => window.evaluate(look, ...values).catch((error) => error);
    return expect.poll(lookOnce, { intervals: [100], timeout: 60_000, message: `${values} ${look}` });
  };
  const textOf = (selector) => document.readyState === "complete" && document.querySelector(selector)?.textContent;
  const sees = (selector, text = "") => until(textOf, selector).toEqual(expect.stringContaining(text));
  const presses = async (selector) => {
    await sees(selector);
    await until(standsStill, selector).toBe(true);
    await window.click(selector);
  };
  // Neither driver can be trusted to say when a page has come: after Back, Puppeteer waits for ever.
  const leavesBy = async (act) => {
    await window.evaluate(() => (document.isLeft = true));
    await act();
    // Firefox may show a blank page in between.
    await until(() => !document.isLeft && location.protocol === "http:" && document.readyState).toBe("complete");
  };
  const goto = (address) => leavesBy(() => window.evaluate((address) => void setTimeout(() => location.assign(address)), address));
  const follows = (selector) => leavesBy(() => presses(selector));
  const seesActions = (count) => sees(`#game[data-actions="${count}"]`);
  const plays = async (actionsAfter) => {
    await presses(".spot[data-play]");
    await seesActions(actionsAfter);
  };
  return { ...window, until, goto, follows, sees, presses, seesActions, plays };
}

async function browse(visitor, site) {
  await visitor.goto(site);
  await visitor.follows("nav a[href='/map']");
  await visitor.until(() => document.querySelector("use.land").getBBox().width > 0).toBe(true);
  await visitor.follows("nav a[href='/traditions']");
  await visitor.presses("#filter-playable");
  await visitor.until(() => location.search).toBe("?playable=true");
  await visitor.follows("nav a[href='/search']");
  await visitor.type("#words", "doki");
  await visitor.sees("#search-status", "doki");
  await visitor.follows(".row a[href='/traditions/dara']");
  await visitor.sees("h1", "Dara");
  await visitor.evaluate(() => history.back());
  await visitor.sees(".row", "Dara");
}

async function playComputer(visitor, site) {
  await visitor.goto(`${site}/traditions/dara`);
  await visitor.presses("#preview-play");
  await visitor.presses("#spot-c3[data-play]");
  await visitor.seesActions(2);
  await visitor.sees("#game-voice", "You set a pebble on c3");

  // At this width Ur's board lies on its side, and each square's number is turned upright again.
  await visitor.goto(`${site}/play/ur?opponent=human`);
  const isNumbered = () => {
    const square = document.querySelector("#spot-8").getBoundingClientRect();
    const number = [...document.querySelectorAll("#game-art .number")].find((each) => each.textContent === "8").getBoundingClientRect();
    return number.right > square.left && number.left < square.right && number.bottom > square.top && number.top < square.bottom;
  };
  await visitor.until(isNumbered).toBe(true);
  await visitor.presses("#game-throw[data-play]");
  await visitor.until(() => Number(document.querySelector("#game").dataset.actions)).toBeGreaterThan(0);
}

async function resume(visitor, site) {
  await visitor.goto(`${site}/play/dara`);
  await visitor.seesActions(2);
  await visitor.plays(4);
  await visitor.until(() => location.search).toMatch(/moves=c3(,\w\w){3}/);
}

/** The friend has no browser, and sends the table's plain forms. */
async function playAtTable(visitor, site, friend) {
  await visitor.goto(`${site}/play/dara`);
  await visitor.follows(".play-friend button");
  await visitor.sees("#table-link");
  const link = await visitor.evaluate(() => document.querySelector("#table-link").value);
  const [, ticket] = /name="ticket" value="([^"]+)"/.exec(await (await friend.get(link)).text());
  await expect(await friend.post(`${link}/join`, { form: { ticket } })).toBeOK();
  await visitor.sees("#table-resign");
  await visitor.presses("#spot-c3[data-play]");
  await visitor.seesActions(1);

  const [{ value: seat }] = (await friend.storageState()).cookies;
  await expect(await friend.post(`${link.replace("/tables/", "/api/tables/")}/actions`, { data: { seat, at: 1, action: "d3" } })).toBeOK();
  await visitor.seesActions(2);
  await visitor.sees("title", "Your turn");
}

async function playOffline(visitor, atlas) {
  await visitor.goto(`${atlas.url}/play/dara`);
  await visitor.seesActions(4);
  const isKept = async () => {
    const engine = new URL("engine/engine.wasm", document.querySelector("script[src$='/play.js']").src);
    return Boolean(navigator.serviceWorker.controller && (await caches.match(engine)) && (await caches.match("/play/dara")));
  };
  await visitor.until(isKept).toBe(true);
  await atlas.stop();

  await visitor.plays(6);
  await visitor.goto(`${atlas.url}/about`);
  await visitor.sees("#missing-opening:not([hidden])", "Out of reach");
  await visitor.follows(".kept-list a[href$='/play/dara']");
  await visitor.seesActions(6);
  await visitor.plays(8);
}

/** An export searches and plays in workers of the page's own, and unpacks their WebAssembly itself. */
async function useExport(visitor, site) {
  await visitor.goto(`${site}/search/?q=doki`);
  await visitor.sees(".row", "Dara");
  await visitor.goto(`${site}/play/dara/`);
  await visitor.plays(2);
}

for (const [engine, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`${engine} browses, plays the computer, resumes, plays at a table and plays offline`, async ({ serve, folder, playwright }, testInfo) => {
    test.slow();
    const atlas = await serve();
    const friend = await playwright.request.newContext();
    execFileSync(binary, ["export", "--format", "site", "--out", `${folder}/site`], { stdio: "pipe" });
    const visitor = visitorAt(await start());
    const host = await hostFiles(`${folder}/site`);
    try {
      await visitor.resize(1280, 900);
      await test.step("browse", () => browse(visitor, atlas.url));
      await test.step("play the computer", () => playComputer(visitor, atlas.url));
      await test.step("resume", () => resume(visitor, atlas.url));
      await test.step("play at a table", () => playAtTable(visitor, atlas.url, friend));
      await test.step("play offline", () => playOffline(visitor, atlas));
      await test.step("use an export", () => useExport(visitor, host.url));
      expect(visitor.errors).toEqual([]);
    } catch (error) {
      await visitor.screenshot().then((picture) => writeFileSync(testInfo.outputPath("failure.png"), picture), console.error);
      throw error;
    } finally {
      host.stop();
      await Promise.all([friend.dispose(), visitor.close()]);
    }
  });
}

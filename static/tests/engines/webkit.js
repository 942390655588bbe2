// Drives WebKitGTK, the engine of Safari, by WebDriver. Selenium's client needs a later Node than ours.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { listen } from "../support/host.js";
import { findProgram } from "../support/program.js";

const elementKey = "element-6066-11e4-a52e-4f735466cecf";

/** Runs in the page. WebKit gives no console to a driver, so errors are heard only from the first look at a page. */
function takeErrors() {
  if (!window.thrown) {
    window.thrown = [];
    addEventListener("error", ({ message }) => window.thrown.push(message));
    addEventListener("unhandledrejection", ({ reason }) => window.thrown.push(String(reason)));
  }
  return window.thrown.splice(0);
}

async function freeAddress() {
  const { url, stop } = await listen();
  stop();
  return new URL(url);
}

/** Opens a window, with the methods that visit.spec.js needs. WebKitGTK makes no connection of its own. */
export async function startWebKit() {
  if (!findProgram("WebKitWebDriver") || !findProgram("xvfb-run")) throw new Error("WebKitWebDriver or xvfb-run is not on PATH: install webkit2gtk-driver, xvfb and xauth.");
  const address = await freeAddress();
  // In a process group of its own, so that one signal ends the display, the driver and the browser.
  const driver = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1400x1100x24", "WebKitWebDriver", `--port=${address.port}`], {
    detached: true,
    stdio: "ignore",
    // There is no graphics card, and to imitate one is slower than to do without.
    env: { ...process.env, WEBKIT_DISABLE_DMABUF_RENDERER: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1", NO_AT_BRIDGE: "1" },
  });
  const exited = once(driver, "exit");
  const stop = async () => {
    if (driver.exitCode === null) process.kill(-driver.pid);
    await exited;
  };

  let session = "";
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`${address}session${session}${path}`, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  try {
    await expect(() => fetch(`${address}status`)).toPass({ timeout: 120_000 });
    session = `/${(await send("", { capabilities: { alwaysMatch: { pageLoadStrategy: "none" } } })).sessionId}`;
  } catch (error) {
    await stop();
    throw error;
  }

  const element = async (selector) => `/element/${(await send("/element", { using: "css selector", value: selector }))[elementKey]}`;
  const errors = [];
  async function evaluate(code, ...args) {
    const script = `return Promise.all([(${takeErrors})(), (${code})(...arguments)])`;
    const [thrown, result] = await send("/execute/sync", { script, args });
    errors.push(...thrown);
    return result;
  }
  return {
    errors,
    evaluate,
    click: async (selector) => send(`${await element(selector)}/click`, {}),
    type: async (selector, text) => send(`${await element(selector)}/value`, { text }),
    resize: async (width, height) => send("/window/rect", { width, height: height + (await evaluate(() => outerHeight - innerHeight)) }),
    screenshot: async () => Buffer.from(await send("/screenshot"), "base64"),
    close: () => send("", undefined, "DELETE").finally(stop),
  };
}

import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/support/chromium.js";

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  // A test that passes only the second time has found a fault, in the product or in itself.
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  projects: [
    // These import a script's functions and call them in Node, with no browser and no server.
    { name: "logic", testDir: "tests/logic" },
    { name: "chromium", testIgnore: ["logic/**", "engines/**"] },
    { name: "engines", testDir: "tests/engines" },
  ],
  use: {
    reducedMotion: "reduce",
    // Only the offline tests let the worker in, so that the others exercise the server.
    serviceWorkers: "block",
    launchOptions: { executablePath: chromiumPath, args: ["--disable-gpu", "--disable-quic"] },
  },
});

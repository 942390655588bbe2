import { findProgram } from "./program.js";

/** The whole browser, which alone can say whether a site may be installed. */
export const wholeChromiumPath = findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");

/** The headless shell builds no toolbar for each test's window, and so takes half the time. */
export const chromiumPath = findProgram("chromium-headless-shell", "chrome-headless-shell") ?? wholeChromiumPath;

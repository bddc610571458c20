// A real Chromium: the one that `CHROMIUM` names, or else the first on the PATH.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));

export const CHROMIUM = process.env.CHROMIUM ?? onPath.find(existsSync);

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 860 } };

/**
 * A tab in a browser of its own. Its `faults` gather script errors, and whatever the page's policy blocked.
 * @param {import("playwright-core").Browser} browser
 * @param {import("playwright-core").BrowserContextOptions} options
 * @returns {Promise<import("playwright-core").Page & { faults: string[] }>}
 */
export async function newTab(browser, options = {}) {
  /** @type {string[]} */
  const faults = [];
  const page = await (await browser.newContext({ locale: "en-GB", ...options })).newPage();
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
  return Object.assign(page, { faults });
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} link an invitation
 */
export async function accept(page, link) {
  await page.goto(link);
  await page.locator("form button").click();
  await page.waitForURL("**/welcome");
}

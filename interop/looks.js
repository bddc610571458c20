// What every page must be like. With SCREENSHOTS set to a folder, it leaves a picture of each there.

import assert from "node:assert/strict";

import axe from "axe-core";

import { DESKTOP, PHONE } from "./browser.js";

const MOST_BYTES = 100_000;

/**
 * Checks the page that is open, on a desktop and a phone, light and dark, and with text twice the size.
 * @param {import("playwright-core").Page & { faults: string[] }} page
 * @param {string} name
 */
export async function inspect(page, name) {
  await page.evaluate(axe.source);
  await page.setViewportSize(DESKTOP.viewport);
  await look(page, `${name}-desktop`);
  await page.setViewportSize(PHONE.viewport);
  await picture(page, `${name}-phone`);

  // From here on every fold is open, so that its form is checked too.
  await page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))");
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 568 });
  await look(page, `${name}-narrow-dark`);
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize({ width: 320, height: 3000 });
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.enable");
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.waitForFunction(() => globalThis.getComputedStyle(globalThis.document.body).fontSize === "34px");
  await fits(page, `${name}-large`);
  // A picture of the full page would put the text size back.
  await picture(page, `${name}-large`, false);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 16 } });

  const files = "[...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]";
  const bytes = await page.evaluate(
    `${files}.filter((file) => file.initiatorType !== "fetch").reduce((sum, file) => sum + file.decodedBodySize, 0)`,
  );
  assert.ok(Number(bytes) > 10_000 && Number(bytes) < MOST_BYTES, `${name} is ${bytes} bytes with its files`);
  assert.deepEqual(page.faults, [], name);
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
async function look(page, name) {
  await picture(page, name);
  await fits(page, name);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })");
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], name);
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
async function fits(page, name) {
  const overhang = await page.evaluate("document.documentElement.scrollWidth - innerWidth");
  assert.ok(Number(overhang) <= 0, `${name} scrolls sideways by ${overhang} pixels`);
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
async function picture(page, name, fullPage = true) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png`, fullPage });
}

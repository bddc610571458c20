// Draws the app's PNG icons and the store poster from icon.svg: node scripts/draw-icons.js

import { readFileSync } from "node:fs";

import { launch } from "../interop/browser.js";

const ASSETS = "crates/kinward/assets";
const icon = readFileSync(`${ASSETS}/icon.svg`, "utf8");
const browser = await launch();

/**
 * @param {string} name
 * @param {number} width
 * @param {number} height
 * @param {string} body
 */
async function draw(name, width, height, body) {
  const page = await browser.newPage({ viewport: { width, height } });
  const look = "margin:0;height:100vh;display:grid;place-content:center;background:#14594a;color:#f7f4ee;text-align:center";
  await page.setContent(`<body style="${look};font:34px 'Noto Serif',Georgia,serif">${body}`);
  await page.screenshot({ path: `${ASSETS}/${name}.png` });
}

for (const size of [64, 72, 88, 126, 180, 241, 512]) {
  await draw(`icon-${size}`, size, size, `<div style="width:100vw;display:grid">${icon}</div>`);
}
await draw("poster", 600, 900, `<div style="width:420px">${icon}</div><h1 style="margin:0">Kinward</h1><p>It asks. It never assigns.`);
await browser.close();

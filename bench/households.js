// Durable records made by `history.rs`, and `kinward serve` on copies of them.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";

import { KINWARD, startServer } from "../interop/demo.js";

/** @typedef {{ name: string, folder: string, household: string, events: number, tokens: Record<string, string> }} History */

// Beside the build, because the system's temporary folder is often not on a disk.
const scratch = mkdtempSync("target/bench-");
process.on("exit", () => rmSync(scratch, { recursive: true }));

/**
 * @param {string} name
 * @param {number} days
 * @param {{ life?: string, folder?: string }} options `folder` is a record to add the household to, if not a new one
 * @returns {History}
 */
export function makeHistory(name, days, { life = "life", folder = mkdtempSync(join(scratch, "history-")) } = {}) {
  const made = execFileSync("target/release/examples/history", [folder, String(days), `bench/${life}.toml`], { encoding: "utf8" });
  return { name, folder, ...JSON.parse(made) };
}

/**
 * @param {History} history
 * @param {string[]} moreFlags
 * @returns {Promise<import("../interop/demo.js").Server & { data: string }>}
 */
export async function serveCopy(history, moreFlags = []) {
  const data = mkdtempSync(join(scratch, "copy-"));
  cpSync(history.folder, data, { recursive: true });
  const flags = ["--data", data, "--rate-limit", "0", ...moreFlags];
  const server = await startServer(KINWARD, (port) => ["serve", "--listen", `127.0.0.1:${port}`, ...flags]);
  return { ...server, data, stop: () => server.stop().then(() => rmSync(data, { recursive: true })) };
}

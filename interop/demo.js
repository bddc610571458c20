// Runs `kinward demo` and makes households in it. Everyone named here is fictional.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import family from "./family.json" with { type: "json" };

export const KINWARD = process.env.KINWARD ?? "target/debug/kinward";

/** @typedef {{ url: string, pid: number, stop: () => Promise<void> }} Server */

/** @returns {Promise<number>} */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/**
 * Starts a server process on a free loopback port, and waits for its `/health`.
 * @param {string} command
 * @param {(port: number) => string[]} argumentsFor
 * @returns {Promise<Server>}
 */
export async function startServer(command, argumentsFor) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const child = spawn(command, argumentsFor(port), { stdio: ["ignore", "ignore", "inherit"] });
  const exited = once(child, "exit");
  const kill = () => child.kill();
  process.on("exit", kill);
  while (!(await fetch(`${url}/health`).catch(() => null))?.ok) {
    if (child.exitCode !== null || child.pid === undefined) throw new Error(`${command} did not start`);
    await sleep(5);
  }
  const stop = async () => {
    process.off("exit", kill);
    kill();
    await exited;
  };
  return { url, pid: Number(child.pid), stop };
}

/** @returns {Promise<Server>} */
export function startDemo() {
  return startServer(KINWARD, (port) => ["demo", "--listen", `127.0.0.1:${port}`, "--rate-limit", "0"]);
}

/**
 * @param {string} url
 * @param {object} body
 * @param {Record<string, string>} headers
 * @returns {Promise<string>}
 */
export async function post(url, body, headers = {}) {
  const request = { method: "POST", headers: { "content-type": "application/json", ...headers }, body: JSON.stringify(body) };
  const response = await fetch(url, request);
  const text = await response.text();
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${text}`);
  return text;
}

/**
 * A new household, whose clock stands at `now`.
 * @param {Server} demo
 * @param {string} now
 * @returns {Promise<Record<string, string>>} each member's token
 */
export async function household(demo, now = family.now) {
  return JSON.parse(await post(`${demo.url}/demo/households`, { ...family, now })).tokens;
}

/**
 * @param {string} token
 * @returns {{ authorization: string }}
 */
export function bearer(token) {
  return { authorization: `Bearer ${token}` };
}

/**
 * A tool's structured result.
 * @param {string} url
 * @param {string} token
 * @param {string} name
 * @param {object} args
 * @returns {Promise<any>}
 */
export async function callTool(url, token, name, args = {}) {
  const request = { jsonrpc: "2.0", id: crypto.randomUUID(), method: "tools/call", params: { name, arguments: args } };
  return JSON.parse(await post(`${url}/mcp`, request, bearer(token))).result.structuredContent;
}

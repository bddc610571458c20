// Runs `kinward serve` on a new record, as a first run is.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { KINWARD, freePort } from "./demo.js";

/**
 * @typedef {object} Served
 * @property {string} url
 * @property {string} data its folder
 * @property {string} setup the link that it printed
 * @property {(...args: string[]) => any} run runs another command with the same settings
 * @property {() => Promise<void>} stop
 * @property {() => Promise<void>} start starts it again
 */

/** @returns {string} a folder that is removed at exit */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "kinward-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * @param {Record<string, string>} settings variables, beside its folder and port
 * @returns {Promise<Served>}
 */
export async function serve(settings = {}) {
  const env = { KINWARD_DATA: scratch(), KINWARD_LISTEN: `127.0.0.1:${await freePort()}`, ...settings };
  /** @type {Served} */
  const served = {
    url: "",
    data: env.KINWARD_DATA,
    setup: "",
    run: (...args) => JSON.parse(execFileSync(KINWARD, [...args, "--json"], { env, encoding: "utf8" })),
    stop: async () => {},
    start: async () => {
      const child = spawn(KINWARD, ["--json"], { env, stdio: ["ignore", "pipe", "inherit"] });
      const exited = once(child, "exit");
      process.on("exit", () => child.kill());
      served.stop = async () => void (await (child.kill(), exited));
      const [line] = await once(createInterface(child.stdout), "line");
      const { url, setup, error } = JSON.parse(line);
      if (error) throw new Error(error);
      Object.assign(served, { url, setup });
    },
  };
  await served.start();
  return served;
}

/**
 * A certificate for this computer, and the authority that signed it.
 * @returns {{ authority: string, cert: string, key: string }} their files
 */
export function certificate() {
  const folder = scratch();
  const [authority, signer, cert, key] = ["ca.pem", "ca.key", "cert.pem", "key.pem"].map((name) => join(folder, name));
  /** @param {string[]} more */
  const make = (...more) =>
    execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2", ...more], { stdio: "ignore" });
  make("-subj", "/CN=Test authority", "-out", authority, "-keyout", signer);
  const extensions = ["subjectAltName=DNS:localhost", "basicConstraints=CA:FALSE"].flatMap((line) => ["-addext", line]);
  make("-subj", "/CN=localhost", "-CA", authority, "-CAkey", signer, "-out", cert, "-keyout", key, ...extensions);
  return { authority, cert, key };
}

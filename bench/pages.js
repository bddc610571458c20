// Each page of the app: its round trip, and its size with every file that a first visit fetches.

import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";

import { KINWARD, callTool } from "../interop/demo.js";
import { serveCopy } from "./households.js";
import { duration, median, printTable } from "./measure.js";

const ROUNDS = 41;
const PATHS = `/ /board /week /medicines /messages /house /promises /charts?days=30 /supplies /circle /person /activity /settings
  /print/brief /print/medicines /print/emergency /print/welcome`.split(/\s+/);
const ASSETS = "crates/kinward/assets";

/** @param {import("./households.js").History[]} histories */
export async function timePages([young, old]) {
  const files = readdirSync(ASSETS).filter((name) => /\.(css|js|svg)$/.test(name));
  const shared = files.reduce((sum, name) => sum + statSync(`${ASSETS}/${name}`).size, 0);
  const columns = [await measure(young), await measure(old), await measure(old, crowd)];
  const cell = (/** @type {number[]} */ [ms, bytes]) => `${ms.toFixed(1)} ms, ${Math.round((bytes + shared) / 1000)} KB`;
  const rows = PATHS.map((path, row) => [`\`${path}\``, ...columns.map((column) => cell(column[row]))]);
  printTable(`Pages, each with ${Math.round(shared / 1000)} KB of shared files`, ["Page", young.name, old.name, "crowded"], rows);
}

/**
 * @param {import("./households.js").History} history
 * @param {(url: string, tokens: Record<string, string>) => Promise<void>} [prepare]
 * @returns {Promise<number[][]>} each page's milliseconds and bytes
 */
async function measure(history, prepare) {
  const server = await serveCopy(history);
  await prepare?.(server.url, history.tokens);
  const invite = ["invite", "--member", "Tom", "--household", history.household, "--data", server.data, "--public-url", server.url, "--json"];
  const joined = await fetch(JSON.parse(execFileSync(KINWARD, invite, { encoding: "utf8" })).link, { method: "POST", redirect: "manual" });
  const headers = { cookie: joined.headers.getSetCookie()[0].split(";")[0] };
  const figures = [];
  for (const path of PATHS) {
    let bytes = 0;
    const get = async () => {
      const response = await fetch(server.url + path, { headers, redirect: "manual" });
      if (!response.ok) throw new Error(`${path} answered ${response.status}`);
      bytes = (await response.arrayBuffer()).byteLength;
    };
    const times = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await duration(get));
    figures.push([median(times), bytes]);
  }
  await server.stop();
  return figures;
}

/**
 * Far more at once than a family is likely to have.
 * @param {string} url
 * @param {Record<string, string>} tokens
 */
async function crowd(url, { Tom, Rosa }) {
  const word = (/** @type {number} */ n) => [...String(n).padStart(3, "0")].map((digit) => "bdfgklmnpr"[Number(digit)]).join("o");
  /** @type {[number, string, string, (n: number) => object][]} */
  const batches = [
    [15, Tom, "add_medication", (n) => ({ name: `${word(n * 61)}amide`, times: ["08:00", "13:00", "20:00"], stock: 90, separate: true })],
    [150, Tom, "add_task", (n) => ({ what: `sort out the ${word(n)} paperwork`, due: `in ${1 + (n % 14)} days` })],
    [50, Tom, "claim_obligation", (n) => ({ work: `sort out the ${word(n)} paperwork` })],
    [500, Tom, "remember_fact", (n) => ({ fact: `The ${word(n)} box is on shelf ${n} of the garage`, keep_both: true })],
    [100, Rosa, "notify_member", (n) => ({ who: "Tom", message: `I have been round to see about the ${word(n)} and all is well` })],
    [60, Rosa, "daily_checkin", (n) => ({ readings: [{ kind: "blood_pressure", value: `${110 + n}/80` }, { kind: "pulse", value: 60 + n }] })],
  ];
  for (const [count, token, tool, argumentsFor] of batches) {
    for (let n = 0; n < count; n++) {
      const { outcome, speech } = await callTool(url, token, tool, argumentsFor(n));
      if (outcome !== "done") throw new Error(`${tool}: ${speech}`);
    }
  }
}

// The built-in planner through `POST /say`: what a sentence costs, and what the first one adds.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { text as read } from "node:stream/consumers";

import { bearer } from "../interop/demo.js";
import { Connection, REVISIONS } from "./connection.js";
import { serveCopy } from "./households.js";
import { duration, megabytes, printTable, spread } from "./measure.js";

const ROUNDS = 9;
const agent = new Agent({ keepAlive: true });

/** @type {string[]} */
const SENTENCES = ["british", "heard"].flatMap((voice) =>
  readFileSync(`crates/talk/data/held-out/${voice}.jsonl`, "utf8").trim().split("\n").map((line) => JSON.parse(line).text),
);

/** @typedef {{ first: number, times: number[], growth: number, longest: number }} Round */

/** @param {import("./households.js").History[]} histories */
export async function timeTalk(histories) {
  /** @type {Round[][]} */
  const rounds = histories.map(() => []);
  // In turn, so that a change in the machine's speed is not taken for the cost of history.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [column, history] of histories.entries()) rounds[column].push(await measure(history));
  }
  const columns = rounds.map(summarise);
  const rows = Object.keys(columns[0]).map((row) => [row, ...columns.map((column) => column[row])]);
  printTable(`The built-in planner, ${SENTENCES.length} sentences`, ["", ...histories.map(({ name }) => name)], rows);
}

/**
 * @param {import("./households.js").History} history
 * @returns {Promise<Round>}
 */
async function measure(history) {
  const server = await serveCopy(history);
  const say = async (/** @type {string} */ text) => {
    const headers = { ...bearer(history.tokens.Tom), "content-type": "application/json" };
    const [response] = await once(request(`${server.url}/say`, { method: "POST", agent, headers }).end(JSON.stringify({ text })), "response");
    const body = await read(response);
    if (response.statusCode !== 200) throw new Error(`${text}: ${body}`);
  };
  // The household is loaded first, since any call pays for that.
  await (await new Connection(server.url, history.tokens.Tom, REVISIONS[0]).open()).call("get_care_gaps");
  const before = megabytes(server.pid);
  const first = await duration(() => say(SENTENCES[0]));
  const times = [];
  for (const sentence of SENTENCES) times.push(await duration(() => say(sentence)));
  const growth = megabytes(server.pid) - before;
  const longest = await duration(() => say(SENTENCES.join(" ").slice(0, 4000)));
  await server.stop();
  return { first, times, growth, longest };
}

/**
 * @param {Round[]} rounds
 * @returns {Record<string, string>}
 */
function summarise(rounds) {
  const times = rounds.flatMap((round) => round.times).sort((a, b) => a - b);
  const percentile = (/** @type {number} */ share) => times[Math.floor(times.length * share)].toFixed(1);
  return {
    "A sentence, median ms": percentile(0.5),
    "A sentence, 99th percentile ms": percentile(0.99),
    "4,000 characters, ms": spread(rounds.map((round) => round.longest), 1),
    "The first sentence after start-up, ms": spread(rounds.map((round) => round.first), 0),
    "Memory added by all the sentences, MB": spread(rounds.map((round) => round.growth), 0),
  };
}

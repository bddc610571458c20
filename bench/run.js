// Usage: node bench/run.js [cpu] [tools] [year] [house] [talk] [pages] [commands]. Prints Markdown tables of medians, with the range in brackets.

import { cpus } from "node:os";

import { timeCommands } from "./commands.js";
import { compareCpu } from "./cpu.js";
import { timeHouse } from "./house.js";
import { makeHistory } from "./households.js";
import { timePages } from "./pages.js";
import { timeTalk } from "./talk.js";
import { timeTools } from "./tools.js";
import { timeYear } from "./year.js";

/** @type {Record<string, (histories: import("./households.js").History[]) => Promise<void>>} */
const PARTS = { cpu: compareCpu, tools: timeTools, year: timeYear, house: timeHouse, talk: timeTalk, pages: timePages, commands: ([, old]) => timeCommands(old) };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!chosen.every((part) => Object.hasOwn(PARTS, part))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}`);
const histories = [makeHistory("one day", 1), makeHistory("five years", 1826)];
console.log(histories.map(({ name, events }) => `${name}: ${events} events`).join(", "));
for (const part of chosen) await PARTS[part](histories);

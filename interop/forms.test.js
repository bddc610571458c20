// The app's forms, filled in as a person would, with JavaScript and without.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { CHROMIUM, accept, launch, newTab } from "./browser.js";
import { callTool, post, startDemo } from "./demo.js";

const MEMBERS = [
  { name: "Ben", role: "primary_caregiver" },
  { name: "Ada", role: "care_recipient" },
  { name: "Cleo", role: "caregiver" },
];
const YES = true;

// Each step: a page or a link to follow, the fold to open, what to fill in, the button, and what Kinward must say.
const STEPS = [
  ["/board", "Add a job", { "What needs doing?": "buy rice", "By when?": "blursday" }, "Add", /couldn't make out that time/],
  [null, null, { "By when?": "Friday" }, "Add", /buy rice.*Friday/],
  [null, null, {}, "I'll take it", /buy rice/],
  [null, null, {}, "I can't after all", /buy rice/],
  [null, "Add a routine", { "What needs doing?": "bins", "At what time?": "19:00", Tuesday: YES }, "Add", /every Tuesday at 7 PM/],
  [null, null, {}, "Stop", /called off/],
  ["Ask someone", null, {}, "Ask whoever's free", /asked Cleo/],
  [null, "Change the time", { "New day or time": "Saturday at 3 pm" }, "Move it", /Saturday/],
  [null, null, {}, "Done", /done/],
  ["/week", "Add an appointment", { "What is it?": "dentist", "Day and time": "2029-03-10T10:00" }, "Add", /more than a year away/],
  [null, null, {}, "Yes, that's right", /dentist/],
  [null, "Add an appointment", { "What is it?": "haircut", "Day and time": "2027-03-10T10:00" }, "Add", /haircut/],
  ["Haircut", null, {}, "Cancel this appointment", null],
  [null, null, {}, "Yes, go ahead", /called off/],
  ["/medicines", "Add a medicine", { Medicine: "Ramipril", "How many in one dose": "half", "Time of dose 1": "09:30", "Time of dose 2": "21:00" }, "Add", /0\.5.*9:30 AM and 9 PM/],
  [null, null, {}, "Taken", /logged.*Ramipril/i],
  [null, null, {}, "Undo", /undone/],
  [null, null, {}, "Skipped", /skipped/],
  [null, "Add a medicine", { Medicine: "Ramipril", "Time of dose 1": "09:30", "Time of dose 2": "20:00" }, "Add", /already has/],
  [null, null, {}, "Change that one", /9:30 AM and 8 PM/],
  [null, "Add one that's taken only when needed", { Medicine: "Paracetamol", "Least hours between doses": "4" }, "Add", /4 hours/],
  [null, null, {}, "Taken just now: Paracetamol", /Paracetamol/],
  [null, null, {}, "Taken just now: Paracetamol", /another dose/],
  ["Change: Ramipril", null, { Strength: "5 mg" }, "Save", /5 mg/],
  [null, null, { "No doses up to and including": "2027-03-09" }, "Pause", /hold/],
  ["/charts", "Add a reading", { "The reading": "130/85" }, "Add", /130/],
  ["/", "Record how they are", { Mood: "Good", "Hours of sleep": "6.5" }, "Save", /6\.5/],
  [null, "Add a note", { "The note": "She ate well", "It's a question for the doctor": YES }, "Save", /doctor/],
  [null, null, { "Ask or tell Kinward": "what medicines is Ada on?" }, "Send", /Ramipril/],
  ["/messages", null, { To: "Cleo", "Your message": "Running late" }, "Send", /Cleo/],
  ["/supplies", "Add a household item", { Item: "gloves", "How many there are now": "3" }, "Add", /3/],
  [null, "Update the count", { "Or how many just came": "10" }, "Save", /13/],
  [null, "Count a medicine", { "How many there are now": "28" }, "Save", /28/],
  [null, "Add a pharmacy or shop", { "Its name": "Hillside", Thursday: YES, From: "10:00", Until: "12:00" }, "Save", /Thursday/],
  ["Book a delivery", null, { Item: "gloves", Thursday: YES }, "Book", null],
  [null, null, {}, "Yes, go ahead", /Hillside/],
  ["/house", "Teach the house something", { "One fact": "The water valve is under the sink" }, "Save", /plumbing/],
  [null, "Teach the house something", { "One fact": "The water valve is in the garage" }, "Save", /under the sink/],
  [null, null, {}, "Use the new one", /./],
  [null, null, { "Ask the house": "where is the water valve?" }, "Ask", /garage/],
  [null, "Change", {}, "Erase it for good", /erased/],
  ["/circle", null, { Name: "Eli", "Paid or regular help": YES }, "Make their link", /Eli/],
  ["Cleo", null, { Drives: false, Phone: "555 0100" }, "Save", /driv/],
  [null, "Quiet hours", { From: "22:00" }, "Save", /10 PM/],
  [null, "Name and role", { "What else the family calls them": "Sis" }, "Save", /Cleo/],
  [null, "Add time away", { From: "2027-03-20", Until: "2027-03-22" }, "Away", /20 March/],
  [null, "Add weekly hours", { Monday: YES, From: "09:00", Until: "13:00" }, "On shift", /Monday/],
  ["/circle", null, {}, null, null],
  ["Ada", "Add allergies or conditions", { Allergies: "penicillin\nlatex" }, "Add", /penicillin and latex/],
  [null, null, {}, "Remove: latex", /penicillin/],
  [null, "Add a doctor or another contact", { Name: "Dr Bello", Phone: "555 0101" }, "Add", /Ada/],
  [null, "Limits for readings", { "Highest that needs no alert": "160/100" }, "Save", /160/],
  [null, "Change what is shared", { "A medicine running low": "Ask first" }, "Save", /refills/],
  [null, "If life changes", { "How things stand": "In hospital" }, "Save", /hospital/],
  [null, "If life changes", { "How things stand": "At home" }, "Save", /./],
  ["/medicines", null, {}, "Go through the list after a stay away", null],
  [null, null, { ".*Paracetamol": YES }, "Yes, go ahead", /Paracetamol/],
  ["/settings", "Change", { Country: "Nigeria" }, "Save", /112/],
];

describe("forms", { skip: !CHROMIUM && "there is no Chromium" }, () => {
  let demo, browser;
  before(async () => ([demo, browser] = await Promise.all([startDemo(), launch()])));
  after(() => Promise.all([demo.stop(), browser.close()]));

  const household = { now: "2027-03-08T09:00", timezone: "Europe/London", members: MEMBERS };

  async function signedIn(options) {
    const { links, tokens } = JSON.parse(await post(`${demo.url}/demo/households`, household));
    const page = await newTab(browser, { viewport: { width: 1280, height: 2400 }, ...options });
    await accept(page, links.Ben);
    return { page, call: (...call) => callTool(demo.url, tokens.Ben, ...call) };
  }

  test("on a slow line no sentence is dropped, and one whose answer is lost is not done twice", async () => {
    const { page, call } = await signedIn({ serviceWorkers: "block" });
    await go(page, "/");
    const held = {};
    held.promise = new Promise((resolve) => (held.resolve = resolve));
    const fates = [(route) => held.promise.then(() => route.continue()), (route) => route.fetch().then(() => route.abort())];
    await page.route("**/", (route) => (route.request().method() === "POST" && fates.length ? fates.shift()(route) : route.continue()));
    const box = page.getByLabel("Ask or tell Kinward");
    for (const sentence of ["tell Cleo the kettle is mended", "tell Cleo the toaster is mended"]) {
      await box.fill(sentence);
      await box.press("Enter");
      await box.press("Enter");
    }
    held.resolve();
    await page.getByText("That may not have gone through").waitFor();
    assert.equal(await box.inputValue(), "tell Cleo the toaster is mended");
    await box.press("Enter");
    await page.getByText("That had already gone through").waitFor();
    assert.deepEqual((await call("get_receipts")).receipts.map(({ text }) => text.match(/kettle|toaster/)[0]), ["toaster", "kettle"]);
  });

  test("someone who joins from far away is offered their own time zone", async () => {
    const { page, call } = await signedIn({ timezoneId: "Asia/Tokyo" });
    await press(page, page, "Yes, that's right");
    assert.equal((await call("get_started")).me.settings.timezone, "Asia/Tokyo");
    await page.getByText("This device is in another time zone").waitFor({ state: "hidden" });
  });

  for (const javaScriptEnabled of [true, false]) {
    test(`${javaScriptEnabled ? "with" : "without"} JavaScript`, async () => {
      const { page } = await signedIn({ javaScriptEnabled });
      for (const [place, fold, fields, button, expected] of STEPS) {
        if (place) await go(page, place);
        const scope = fold ? await unfold(page, fold) : page;
        for (const [label, value] of Object.entries(fields)) await fill(scope, label, value);
        if (button) await press(page, scope, button);
        if (expected) assert.match(await page.locator("#answer [data-speech]").textContent(), expected);
      }
      assert.deepEqual(page.faults, []);
    });
  }
});

const starting = (words) => new RegExp(`^${words.replaceAll("?", "\\?")}`);

async function go(page, place) {
  const link = page.locator("main").getByRole("link", { name: new RegExp(`^${place}(:|$)`) });
  await page.goto(new URL(place.startsWith("/") ? place : await link.first().getAttribute("href"), page.url()).href);
}

async function unfold(page, words) {
  const summary = page.locator("summary", { hasText: starting(words) }).first();
  await summary.click();
  return summary.locator("..");
}

async function fill(scope, label, value) {
  const field = scope.getByLabel(starting(label)).and(scope.locator("input, select, textarea")).filter({ visible: true }).first();
  if (typeof value === "boolean") return field.setChecked(value);
  const options = await field.locator("option").count();
  return options > 0 ? field.selectOption({ label: value }) : field.fill(value);
}

async function press(page, scope, words) {
  const shown = await page.locator("[name=_token]").first().getAttribute("value");
  const posted = page.waitForResponse((response) => response.request().method() === "POST");
  await scope.getByRole("button", { name: new RegExp(`^${words}(:|$)`) }).first().click();
  await (await posted).finished();
  await page.locator(`[name=_token][value="${shown}"], [aria-busy]`).first().waitFor({ state: "detached" });
}

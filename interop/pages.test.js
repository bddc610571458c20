// Every page of the app, empty and full, in real Chromium.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import { CHROMIUM, accept, launch, newTab } from "./browser.js";
import { callTool, post, startDemo } from "./demo.js";
import { inspect } from "./looks.js";

const PAGES = "/ /board /week /medicines /messages /house /promises /charts /supplies /circle /activity /settings".split(" ");
const PAPER = ["/print/brief", "/print/medicines", "/print/emergency", "/print/welcome"];
const MEMBERS = [{ name: "Ben", role: "primary_caregiver" }, { name: "Ada", role: "care_recipient" }];

describe("pages", { skip: !CHROMIUM && "there is no Chromium" }, () => {
  let demo, browser, url;
  before(async () => {
    [demo, browser] = await Promise.all([startDemo(), launch()]);
    url = demo.url.replace("127.0.0.1", "localhost");
  });
  after(() => Promise.all([demo.stop(), browser.close()]));

  const family = async (wanted = {}) => JSON.parse(await post(`${url}/demo/households`, wanted));

  async function signedIn(t, { links }, name) {
    const page = await newTab(browser);
    t.after(() => page.context().close());
    await accept(page, links[name]);
    return page;
  }

  async function visit(page, prefix, paths) {
    for (const path of paths) {
      assert.equal((await page.goto(url + path)).status(), 200, path);
      await inspect(page, `${prefix}${path.replaceAll("/", "-").replace(/-$/, "-today")}`);
    }
  }

  test("with nothing in them", async (t) => {
    const empty = await family({ now: "2027-03-08T09:00", timezone: "Europe/London", members: MEMBERS });
    await visit(await signedIn(t, empty, "Ben"), "empty", [...PAGES, ...PAPER]);
    await visit(await signedIn(t, empty, "Ada"), "empty-ada", ["/"]);
  });

  test("with a week of a family's life", async (t) => {
    const page = await signedIn(t, await family(), "Ben");
    await visit(page, "full", [...PAGES, ...PAPER, "/more", "/help", "/privacy"]);
    const reached = { "/board": "Ask someone", "/circle": "Ada", "/medicines": "Change", "/supplies": "Book a delivery" };
    for (const [path, name] of Object.entries(reached)) {
      await page.goto(url + path);
      await page.goto(await page.locator("main").getByRole("link", { name: new RegExp(`^${name}(:|$)`) }).first().evaluate((link) => link.href));
      await inspect(page, `full${path.replace("/", "-")}-inside`);
    }
    for (const path of process.env.SCREENSHOTS ? PAPER : []) {
      await page.goto(url + path);
      await page.pdf({ path: `${process.env.SCREENSHOTS}/${path.split("/").at(-1)}.pdf`, format: "A4" });
    }
  });

  test("for the person cared for, and for helpers in their own languages", async (t) => {
    const okafors = await family();
    await callTool(url, okafors.tokens.Funmi, "change_member", { who: "me", language: "hi" });
    await callTool(url, okafors.tokens.Eli, "change_member", { who: "me", language: "mr" });
    await callTool(url, okafors.tokens.Cleo, "change_member", { who: "me", language: "es" });
    await visit(await signedIn(t, okafors, "Ada"), "ada", ["/", "/week"]);
    await visit(await signedIn(t, okafors, "Funmi"), "carer-hi", ["/"]);
    await visit(await signedIn(t, okafors, "Eli"), "driver-mr", ["/"]);
    await visit(await signedIn(t, okafors, "Cleo"), "family-es", ["/"]);
  });

  test("by keyboard alone", async (t) => {
    const page = await signedIn(t, await family(), "Ben");
    const reach = async (name) => {
      const target = page.getByRole("button", { name }).or(page.getByRole("link", { name })).first();
      await target.waitFor({ state: "attached" });
      for (let presses = 0; !(await target.evaluate((element) => element.matches(":focus"))); presses++) {
        assert.ok(presses < 60, `${name} is out of reach`);
        await page.keyboard.press("Tab");
      }
      assert.equal(await target.evaluate((element) => globalThis.getComputedStyle(element).outlineStyle), "solid");
      await page.keyboard.press("Enter");
    };
    await reach(/^Board$/);
    await page.waitForURL("**/board");
    await reach("Skip to the page");
    await reach("I'll take it: mend the bathroom light");
    await page.locator("#answer :focus").waitFor();
    await reach(/^Undo$/);
    await page.getByRole("button", { name: "I'll take it: mend the bathroom light" }).waitFor();
    await page.keyboard.press("Escape");
    assert.equal(await page.locator("#answer").textContent(), "");
  });
});

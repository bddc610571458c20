// A fictional family's first five minutes, in real Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { CHROMIUM, PHONE, launch, newTab } from "./browser.js";
import { inspect } from "./looks.js";
import { serve } from "./serve.js";

const skip = !CHROMIUM && "there is no Chromium";

test("from the first run to an ask that is answered in one browser and seen live in another", { skip }, async (t) => {
  const [server, browser] = await Promise.all([serve(), launch()]);
  after(() => Promise.all([server.stop(), browser.close()]));
  const cleo = await newTab(browser, { timezoneId: "Africa/Lagos" });
  const ben = await newTab(browser, { ...PHONE, deviceScaleFactor: 1, timezoneId: "Africa/Lagos" });
  const press = (page, name) => page.getByRole("button", { name }).first().click();
  const follow = (page, name) => page.getByRole("link", { name }).first().click();
  let link, failure;
  // Each step needs the one before.
  const step = (name, run) => t.test(name, { skip: Boolean(failure) }, () => run().catch((error) => assert.ifError((failure = error))));

  await step("she sets it up, and keeps the key", async () => {
    await cleo.goto(server.setup);
    assert.equal(await cleo.getByLabel("The time zone where").inputValue(), "Africa/Lagos");
    await inspect(cleo, "setup");
    await cleo.getByLabel("Your name").fill("Cleo");
    await cleo.getByLabel("Who are you looking after?").fill("Ada");
    await cleo.getByLabel("What else the family calls them").fill("Mum");
    await press(cleo, "Continue");
    const [copy] = await Promise.all([cleo.waitForEvent("download"), follow(cleo, "Save a copy")]);
    assert.equal(readFileSync(await copy.path(), "utf8"), readFileSync(`${server.data}/secret.key`, "utf8"));
    await inspect(cleo, "setup-key");
    await follow(cleo, "I have a copy");
  });

  await step("she adds an appointment, and answers the ride question", async () => {
    await cleo.getByLabel("What is it?").fill("eye check-up");
    await cleo.getByLabel("Day and time").fill(`${new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10)}T10:00`);
    await inspect(cleo, "setup-appointment");
    await press(cleo, "Add");
    await cleo.getByText("This is a guess").waitFor();
    await inspect(cleo, "setup-ride");
    await press(cleo, "Yes, it's needed");
    await follow(cleo, "Close");
    await follow(cleo, "Continue");
  });

  await step("she invites her brother, whose link survives a preview", async () => {
    await cleo.getByLabel("Name", { exact: true }).fill("Ben");
    await press(cleo, "Make their link");
    link = await cleo.locator("[data-link]").textContent();
    await inspect(cleo, "setup-invite");
    assert.equal((await fetch(link)).status, 200);
    await ben.goto(link);
    await inspect(ben, "join");
    await press(ben, "Join as Ben");
  });

  await step("he adds a passkey, and signs in again with it", async () => {
    const device = await ben.context().newCDPSession(ben);
    await device.send("WebAuthn.enable");
    const abilities = { hasResidentKey: true, hasUserVerification: true, isUserVerified: true };
    await device.send("WebAuthn.addVirtualAuthenticator", { options: { protocol: "ctap2", transport: "internal", ...abilities } });
    await ben.waitForURL("**/welcome");
    await inspect(ben, "welcome");
    await press(ben, "Add a passkey");
    await ben.getByText("Your passkey is saved.").waitFor();
    // An open page would notice the loss of its cookie, and leave by itself.
    await ben.goto("about:blank");
    await ben.context().clearCookies();
    await ben.goto(`${server.url}/board`);
    await inspect(ben, "sign-in");
    const [signIn] = await Promise.all([ben.waitForRequest("**/passkeys/sign-in"), press(ben, "Sign in with a passkey")]);
    await ben.waitForURL(`${server.url}/board`);
    assert.equal((await fetch(signIn.url(), { method: "POST", body: signIn.postData() })).status, 400, "a replay");
    await ben.goto(server.url);
  });

  await step("she asks him, he says yes, and she sees it while she is typing", async () => {
    await cleo.goto(server.url);
    await follow(cleo, "Ask someone");
    await cleo.getByLabel("Or ask one person").selectOption("Ben");
    await press(cleo, "Ask them");
    await cleo.getByRole("heading", { name: "Waiting to hear from Ben" }).waitFor();
    await cleo.getByText("Change the time").click();
    await cleo.getByLabel("New day or time").fill("half-typed");
    await ben.getByText("Cleo asks: could you take this on?").waitFor();
    await inspect(ben, "asked");
    await press(ben, "Yes, I can");
    await cleo.getByRole("heading", { name: "Ben said yes" }).waitFor();
    assert.equal(await cleo.locator(":focus").inputValue(), "half-typed");
  });

  await step("a tablet pairs by its code, and its call for help takes over their screens", async () => {
    const tablet = await newTab(browser);
    await tablet.goto(server.url);
    await press(tablet, "Sign in with a code");
    const code = await tablet.locator(".code").textContent();
    await inspect(tablet, "pair");
    await cleo.goto(`${server.url}/settings`);
    const form = cleo.locator("details", { hasText: "Add a shared tablet or TV" });
    await form.locator("summary").click();
    await form.getByLabel("The code that it shows").fill(code);
    await form.getByLabel("What to call it").fill("kitchen tablet");
    await press(form, "Connect");
    await follow(tablet, "Get help");
    await tablet.getByLabel("What's wrong?").fill("I've fallen in the kitchen");
    await press(tablet, "Alert everyone now");
    for (const page of [cleo, ben]) await page.getByRole("heading", { name: "Urgent", level: 1 }).waitFor();
    await inspect(cleo, "urgent");
    await press(ben, "I'm on it");
    await cleo.getByRole("heading", { name: "Settings", level: 1 }).waitFor();
    await cleo.getByRole("alert").getByText("Ben is on it").waitFor();
  });

  await step("a page says when it is cut off, and mends itself", async () => {
    await cleo.evaluate("navigator.serviceWorker.ready");
    await server.stop();
    await ben.getByText("this page may be out of date").waitFor();
    await cleo.reload();
    await cleo.getByRole("heading", { name: "Kinward can't be reached" }).waitFor();
    await server.start();
    await ben.getByText("this page may be out of date").waitFor({ state: "hidden" });
    const { errors } = await (await ben.context().newCDPSession(ben)).send("Page.getAppManifest");
    assert.deepEqual([errors, ben.faults, cleo.faults], [[], [], []]);
  });

  await step("a passkey that has been removed signs nobody in", async () => {
    await ben.goto(`${server.url}/settings`);
    await press(ben, /^Remove/);
    await press(ben, "Sign out");
    await press(ben, "Sign in with a passkey");
    await ben.getByText("The passkey didn't work").waitFor();
  });
});

// `--domain` against Pebble, Let's Encrypt's test server, with its own DNS. Everything stays on loopback.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { freePort } from "./demo.js";
import { certificate, scratch, serve } from "./serve.js";

const DOMAIN = "care.example.test";
const skip = spawnSync("pebble", ["-h"]).error && "there is no Pebble";

async function fetchOverTls(port, servername, path, ca) {
  const [response] = await once(get({ host: "127.0.0.1", port, servername, path, ca, headers: { host: servername }, agent: false }), "response");
  return text(response);
}

async function eventually(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries > 300) throw error;
      await sleep(200);
    }
  }
}

test("one flag gets a certificate, serves with it, and keeps it across a restart", { skip }, async (t) => {
  const [acme, management, dns, dnsManagement, port] = await Promise.all(Array.from({ length: 5 }, freePort));
  const [tls, config, at] = [certificate(), `${scratch()}/pebble.json`, (port) => `127.0.0.1:${port}`];
  const addresses = { listenAddress: at(acme), managementListenAddress: at(management), tlsPort: port };
  writeFileSync(config, JSON.stringify({ pebble: { ...addresses, certificate: tls.cert, privateKey: tls.key } }));
  const onlyDns = ["-http01", "", "-https01", "", "-tlsalpn01", "", "-defaultIPv6", ""];
  const env = { ...process.env, PEBBLE_VA_NOSLEEP: "1", PEBBLE_WFE_NONCEREJECT: "0" };
  const helpers = [
    spawn("pebble-challtestsrv", ["-dns01", at(dns), "-management", at(dnsManagement), ...onlyDns], { stdio: "ignore" }),
    spawn("pebble", ["-config", config, "-dnsserver", at(dns)], { env, stdio: "ignore" }),
  ];
  t.after(() => helpers.forEach((helper) => helper.kill()));
  const root = await eventually(() => fetchOverTls(management, "localhost", "/roots/0", readFileSync(tls.authority)));

  const server = await serve({
    KINWARD_DOMAIN: DOMAIN,
    KINWARD_LISTEN: at(port),
    KINWARD_ACME_DIRECTORY: `https://localhost:${acme}/dir`,
    SSL_CERT_FILE: tls.authority,
  });
  t.after(() => server.stop());
  assert.ok(server.setup.startsWith(`https://${DOMAIN}/setup/`));
  const health = () => eventually(() => fetchOverTls(port, DOMAIN, "/health", root));
  const silent = connect(port, "127.0.0.1").on("error", () => {});
  assert.equal(await health(), '{"status":"ok"}');
  silent.destroy();

  helpers.forEach((helper) => helper.kill());
  await server.stop();
  await server.start();
  assert.equal(await health(), '{"status":"ok"}');
});

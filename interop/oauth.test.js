// OAuth as real clients do it, with a member who signs in and consents in real Chromium. No real Alexa+ is involved.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer as serveHttp } from "node:http";
import { createServer as serveHttps } from "node:https";
import { createInterface } from "node:readline";
import { after, before, describe, test } from "node:test";

import { Client, StreamableHTTPClientTransport, UnauthorizedError } from "@modelcontextprotocol/client";

import { CHROMIUM, accept, launch, newTab } from "./browser.js";
import { bearer, callTool, freePort } from "./demo.js";
import { inspect } from "./looks.js";
import { certificate, scratch, serve } from "./serve.js";

describe("OAuth", { skip: !CHROMIUM && "there is no Chromium" }, () => {
  let server, browser, ben, mcp, callback, documentUrl;
  const landing = serveHttp((_, response) => response.end("back"));
  const tls = certificate();
  const documents = serveHttps({ cert: readFileSync(tls.cert), key: readFileSync(tls.key) }, (_, response) =>
    response.end(JSON.stringify({ client_id: documentUrl, client_name: "Described", redirect_uris: ["http://127.0.0.1/callback"] })),
  );

  before(async () => {
    await Promise.all([landing, documents].map((each) => once(each.listen(0, "127.0.0.1"), "listening")));
    callback = `http://127.0.0.1:${landing.address().port}/callback`;
    documentUrl = `https://localhost:${documents.address().port}/client.json`;
    [server, browser] = await Promise.all([serve({ SSL_CERT_FILE: tls.authority, KINWARD_ALLOW_HOST: "localhost" }), launch()]);
    mcp = `${server.url}/mcp`;
    ben = await newTab(browser);
    await accept(ben, server.run("household", "create", "--name", "The Okafors", "--timezone", "UTC", "--owner", "Ben").link);
  });
  after(() => Promise.all([server.stop(), browser.close(), landing.close(), documents.close()]));

  async function consent(url) {
    await ben.goto(String(url));
    await ben.getByRole("button", { name: "Connect", exact: true }).click();
    await ben.waitForURL(/\/callback\?/);
    return new URL(ben.url()).searchParams;
  }

  for (const [how, name] of [["registering itself", "Registered"], ["its metadata document", "Described"]]) {
    test(`the official client goes from a bare 401 to a call, by ${how}`, async () => {
      const kept = {};
      const authProvider = {
        redirectUrl: callback,
        clientMetadataUrl: name === "Described" ? documentUrl : undefined,
        clientMetadata: { client_name: name, redirect_uris: [callback] },
        clientInformation: () => kept.client,
        saveClientInformation: (client) => void (kept.client = client),
        tokens: () => kept.tokens,
        saveTokens: (tokens) => void (kept.tokens = tokens),
        codeVerifier: () => kept.verifier,
        saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
        discoveryState: () => kept.discovery,
        saveDiscoveryState: (state) => void (kept.discovery = state),
        redirectToAuthorization: async (url) => void (kept.answer = await consent(url)),
      };
      const transport = () => new StreamableHTTPClientTransport(new URL(mcp), { authProvider });
      const [first, client] = [transport(), new Client({ name: "calls itself something else", version: "1" })];
      await assert.rejects(new Client({ name, version: "1" }).connect(first), UnauthorizedError);
      await first.finishAuth(kept.answer);
      await client.connect(transport());
      assert.equal(kept.client.client_id === documentUrl, name === "Described");

      // As when an hour has passed.
      const { refresh_token } = Object.assign(kept.tokens, { access_token: "kw_expired" });
      const added = await client.callTool({ name: "add_task", arguments: { what: `a job from ${name}` } });
      const story = await client.callTool({ name: "get_provenance", arguments: { subject: added.structuredContent.id } });
      assert.deepEqual([story.structuredContent.trail[0].who, story.structuredContent.trail[0].client], ["Ben", name]);
      assert.notEqual(kept.tokens.refresh_token, refresh_token);
      await client.close();

      await ben.goto(`${server.url}/settings`);
      await ben.getByRole("button", { name: `Disconnect: ${name}` }).click();
      await ben.getByText("It's disconnected.").waitFor();
      await assert.rejects(callTool(server.url, kept.tokens.access_token, "get_started"), /401/);
    });
  }

  test("a client follows the steps that Alexa+ is documented to", async () => {
    const { client_id, client_secret } = server.run("client", "add", "Alexa+", "--redirect-uri", "https://link.example/1", "--redirect-uri", callback);
    const json = async (path) => (await fetch(server.url + path)).json();
    const { resource, authorization_servers, scopes_supported } = await json("/.well-known/oauth-protected-resource");
    const about = await json("/.well-known/oauth-authorization-server");
    assert.deepEqual([resource, authorization_servers[0]], [mcp, about.issuer]);
    assert.ok(about.grant_types_supported.includes("client_credentials") && about.code_challenge_methods_supported.includes("S256"));

    const basic = (secret) => ({ authorization: `Basic ${btoa(`${client_id}:${secret}`)}` });
    async function token(fields, headers = basic(client_secret), query = "") {
      const response = await fetch(about.token_endpoint + query, { method: "POST", headers, body: new URLSearchParams(fields) });
      return { status: response.status, ...(await response.json()) };
    }
    async function rpc(accessToken, method, params = {}) {
      const headers = { ...bearer(accessToken), accept: "application/json", "content-type": "application/json" };
      const response = await fetch(mcp, { method: "POST", headers, body: JSON.stringify({ jsonrpc: "2.0", id: "4e3bdaee-0", method, params }) });
      return { status: response.status, ...(await response.json()) };
    }

    const own = { grant_type: "client_credentials", scope: "mcp:service", resource };
    const refusals = [
      await token(own, basic("wrong")),
      await token({ ...own, client_id }, {}, `?client_secret=${client_secret}`),
      await token({ ...own, scope: "mcp:tools" }),
      await token({ ...own, resource: "https://other.example/mcp" }),
    ];
    const expected = ["401 invalid_client", "401 invalid_client", "400 invalid_scope", "400 invalid_target"];
    assert.deepEqual(refusals.map(({ status, error }) => `${status} ${error}`), expected);
    const service = await token({ ...own, client_id, client_secret }, {});
    assert.deepEqual([service.token_type, service.expires_in, service.refresh_token], ["Bearer", 3600, undefined]);
    const hello = { protocolVersion: "2025-03-26", capabilities: { roots: { listChanged: true } }, clientInfo: { name: "Alexa+ MCP Client", version: "1.0.0" } };
    assert.equal((await rpc(service.access_token, "initialize", hello)).result.protocolVersion, "2025-03-26");
    assert.ok((await rpc(service.access_token, "tools/list")).result.tools.some(({ name }) => name === "log_medication"));
    for (const [method, params] of [["tools/call", { name: "get_started" }], ["resources/read", { uri: "kinward://household" }]]) {
      const { status, error } = await rpc(service.access_token, method, params);
      assert.deepEqual([status, error], [401, "unauthorized"]);
    }

    const code_verifier = randomUUID() + randomUUID();
    const code_challenge = createHash("sha256").update(code_verifier).digest("base64url");
    const asked = { client_id, redirect_uri: callback, response_type: "code", scope: scopes_supported.join(" "), state: "s", resource };
    const url = `${about.authorization_endpoint}?${new URLSearchParams({ ...asked, code_challenge, code_challenge_method: "S256" })}`;
    await ben.goto(url);
    await inspect(ben, "consent");
    const code = (await consent(url)).get("code");
    const linked = await token({ grant_type: "authorization_code", code, code_verifier, redirect_uri: callback, resource });
    const renewed = await token({ grant_type: "refresh_token", refresh_token: linked.refresh_token });
    const { me } = (await rpc(renewed.access_token, "tools/call", { name: "get_started" })).result.structuredContent;
    assert.deepEqual([me.role, me.name], ["shared_device", "kitchen speaker"]);

    server.run("client", "remove", client_id);
    for (const { access_token } of [service, renewed]) assert.equal((await rpc(access_token, "tools/list")).status, 401);
  });

  test("the add-on package keeps to its limits, and everything that it names is served", async () => {
    const base = "https://care.example.org";
    assert.throws(() => server.run("alexa", "manifest", "--out", scratch()));
    const manifest = JSON.parse(readFileSync(server.run("alexa", "manifest", "--out", scratch(), "--public-url", base).file, "utf8"));
    const { name, shortDescription, examplePhrases, privacyAndCompliance, mediaAssets } = manifest.storeListing.locales["en-US"];
    assert.equal(manifest.integrations[0].config.endpoints.default.uri, `${base}/mcp`);
    assert.ok(name.value.length <= 30 && shortDescription.length <= 123 && [3, 4].includes(examplePhrases.length));
    const get = (uri) => fetch(uri.replace(base, server.url));
    for (const uri of Object.values(privacyAndCompliance)) assert.equal((await get(uri)).status, 200);
    for (const { uri, size } of [...mediaAssets.icons.light, ...mediaAssets.carouselImages]) {
      const png = Buffer.from(await (await get(uri)).arrayBuffer());
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, size);
    }
  });

  const skip = parseInt(process.versions.node) < 22 && "the conformance suite needs Node 22";
  test("conformance: both authorization scenarios", { skip }, async () => {
    const port = await freePort();
    const body = JSON.stringify({ redirect_uris: [`http://127.0.0.1:${port}/callback`], token_endpoint_auth_method: "none" });
    const { client_id } = await (await fetch(`${server.url}/oauth/register`, { method: "POST", body })).json();
    const args = ["authorization", "--url", server.url, "--client-id", client_id, "--port", port, "--resource", mcp];
    const suite = spawn("node_modules/.bin/conformance", args, { stdio: ["ignore", "pipe", "inherit"] });
    let report = "";
    for await (const line of createInterface(suite.stdout)) {
      report += `${line}\n`;
      if (line.startsWith(`${server.url}/oauth/authorize?`)) await consent(line);
    }
    assert.match(report, /authorization-code-grant: 1 passed, 0 failed/);
    assert.match(report, /authorization-server-metadata-endpoint: [1-9] passed, 0 failed/);
  });
});

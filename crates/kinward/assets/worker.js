// With no connection, shows a page that says so. Nothing about the family is ever kept on the device.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const OFFLINE = "/offline";

async function keepOfflinePage() {
  const [cache, page] = await Promise.all([caches.open("kinward"), fetch(OFFLINE)]);
  const files = (await page.clone().text()).match(/\/assets\/[^"]+\.(css|svg)/g) ?? [];
  await Promise.all([cache.put(OFFLINE, page), cache.addAll([...new Set(files)])]);
}

worker.addEventListener("install", (event) => event.waitUntil(keepOfflinePage()));

worker.addEventListener("fetch", (event) => {
  const { method, mode, destination } = event.request;
  const kept = mode === "navigate" ? OFFLINE : event.request;
  if (method === "GET" && (mode === "navigate" || destination === "style" || destination === "image")) {
    event.respondWith(fetch(event.request).catch(async () => (await caches.match(kept)) ?? Response.error()));
  }
});

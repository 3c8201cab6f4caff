// The service worker of a review page. It prefers the server, and falls back on what it last saw there.

// On a link that neither answers nor fails, the page is shown from the cache after this long.
const PATIENCE_MS = 4000;

/** Pages that came from the cache, whose files must too. @type {Set<string>} */
const cachedPages = new Set();

/** @typedef {Event & { request: Request, clientId: string, resultingClientId: string, respondWith(answer: Promise<Response>): void }} Fetch */

// The type checker knows a window's events, not a worker's.
const worker = /** @type {any} */ (self);
worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("fetch", (/** @type {Fetch} */ event) => {
  const { pathname, origin } = new URL(event.request.url);
  const isPage = event.request.mode === "navigate";
  if (event.request.method === "GET" && (isPage || pathname.startsWith("/static/"))) {
    event.respondWith(answer(event, origin + pathname, isPage));
  }
});

/** @param {Fetch} event @param {string} url @param {boolean} isPage */
async function answer(event, url, isPage) {
  const cache = await caches.open("roofpin-pages");
  const kept = await cache.match(url, { ignoreVary: true });
  if (kept && cachedPages.has(event.clientId) && !isPage) return kept;
  const asked = fetch(event.request);
  /** @type {Promise<null>} */
  const tooLong = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const fresh = await (kept ? Promise.race([asked.catch(() => null), tooLong]) : asked);
  if (fresh && (fresh.status < 500 || !kept)) {
    // Once the server has turned someone away, their page must not come back offline.
    if (fresh.ok) cache.put(url, fresh.clone());
    else cache.delete(url, { ignoreVary: true });
    return fresh;
  }
  if (isPage) cachedPages.add(event.resultingClientId);
  return kept ?? Response.error();
}

/** Keeps this page and its files, so that a reload works with no link. Browsers allow it on HTTPS and localhost. */
export async function keepPageOffline() {
  if (!("serviceWorker" in navigator)) return;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const files = loaded.filter((url) => url.startsWith(`${location.origin}/static/`));
  try {
    await navigator.serviceWorker.register("/offline.js", { scope: location.pathname });
    await navigator.serviceWorker.ready;
    // The worker keeps what passes through it, but it was not there for a first visit.
    const cache = await caches.open("roofpin-pages");
    for (const url of [location.pathname, ...files]) {
      if (!(await cache.match(url))) await cache.add(new Request(url, { cache: "force-cache", redirect: "error" }));
    }
    document.documentElement.dataset.offline = "ready";
  } catch {
    // With no link it stays as it was last kept.
  }
}

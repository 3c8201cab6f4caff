const PATIENCE_MS = 60_000;

/** Pictures, fetched once, decoded ahead of their turn and kept for offline work. */
export class Pictures {
  /** Holding the element keeps the decoded pixels at hand. @type {Map<string, HTMLImageElement>} */
  loaded = new Map();
  /** @type {Set<string>} */
  failed = new Set();
  /** @type {Map<string, Promise<boolean>>} */
  #loading = new Map();

  /** @param {import("./store.js").Store} store @param {(url: string) => void} onChange */
  constructor(store, onChange) {
    this.store = store;
    this.onChange = onChange;
  }

  /** Resolves to whether it loaded. @param {string} url */
  async load(url) {
    if (this.loaded.has(url)) return true;
    if (!this.#loading.has(url)) this.#loading.set(url, this.#attempt(url));
    return this.#loading.get(url);
  }

  /** @param {Set<string>} urls */
  async keepOnly(urls) {
    for (const [url, image] of this.loaded) {
      if (urls.has(url)) continue;
      URL.revokeObjectURL(image.src);
      this.loaded.delete(url);
    }
    const stored = await this.store.keys("pictures");
    const stale = stored.map(String).filter((url) => !urls.has(url) && !this.loaded.has(url));
    if (stale.length) this.store.write(stale.map((url) => ["pictures", url]));
  }

  /** @param {string} url */
  async #attempt(url) {
    const image = new Image();
    try {
      const stored = await this.store.get("pictures", url);
      const blob = stored ?? (await download(url));
      image.src = URL.createObjectURL(blob);
      await image.decode();
      if (!stored) this.store.write([["pictures", url, blob]]);
      this.loaded.set(url, image);
      this.failed.delete(url);
    } catch {
      URL.revokeObjectURL(image.src);
      this.store.write([["pictures", url]]);
      this.failed.add(url);
    }
    this.#loading.delete(url);
    this.onChange(url);
    return this.loaded.has(url);
  }
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.blob();
}

const BATCH = 200;

/** @typedef {import("./types.js").Change & { review: number, seconds: number }} Edit */
/** @typedef {{ place: number, madeAt: number, edit: Edit }} Entry */
/** @typedef {{ id: string, outcome: string, detail: string }} Receipt */

/** Edits on their way to the server. One leaves the browser's store only with a receipt. */
export class Outbox {
  /** @type {Entry[]} */
  entries = [];
  /** @type {Promise<void> | null} */
  #sending = null;

  /**
   * @param {import("./store.js").Store} store
   * @param {import("./link.js").Link} link
   * @param {(edit: Edit, receipt: Receipt) => void} onUnapplied
   */
  constructor(store, link, onUnapplied) {
    this.store = store;
    this.link = link;
    this.onUnapplied = onUnapplied;
  }

  async restore() {
    this.entries = await this.store.all("outbox");
  }

  get reviewIds() {
    return new Set(this.entries.map(({ edit }) => edit.review));
  }

  /** @param {Edit[]} edits @param {import("./store.js").Write[]} withThem Stored in the same transaction. */
  add(edits, withThem) {
    const writes = [...withThem];
    for (const edit of edits) {
      const entry = { place: (this.entries.at(-1)?.place ?? 0) + 1, madeAt: Date.now(), edit };
      this.entries.push(entry);
      writes.push(["outbox", keyOf(entry), entry]);
    }
    this.store.write(writes);
    this.send();
  }

  /** Sends all there is, in order, until the link fails. */
  send() {
    if (!this.#sending && this.entries.length) this.#sending = this.#sendAll();
    return this.#sending;
  }

  async #sendAll() {
    try {
      while (this.entries.length && (await this.#sendBatch(this.entries.slice(0, BATCH))));
    } finally {
      this.#sending = null;
    }
  }

  /** @param {Entry[]} batch */
  async #sendBatch(batch) {
    const edits = batch.map(({ edit, madeAt }) => ({ ...edit, age_s: ageOf(madeAt) }));
    /** @type {Receipt[] | undefined} */
    const receipts = (await this.link.post("edits", { edits }))?.receipts;
    if (!receipts) return false;
    this.entries.splice(0, batch.length);
    this.store.write(batch.map((entry) => ["outbox", keyOf(entry)]));
    for (const receipt of receipts.filter(({ outcome }) => outcome !== "applied")) {
      const edit = edits.find(({ id }) => id === receipt.id);
      if (edit) this.onUnapplied(edit, receipt);
    }
    this.link.onChange();
    return true;
  }
}

/** The id keeps a tab that is closing from deleting a newer tab's entry of the same place. @param {Entry} entry */
function keyOf({ place, edit }) {
  return [place, edit.id];
}

/** Within the server's bounds, whatever was done to this computer's clock. @param {number} madeAt */
function ageOf(madeAt) {
  return Math.min(Math.max(Math.floor((Date.now() - madeAt) / 1000), 0), 1e9);
}

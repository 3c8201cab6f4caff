import { newId } from "../review/ids.js";
import { ApiError, api } from "../shared/api.js";

const RETRY_MS = 2000;
const PATIENCE_MS = 30_000;

/** @typedef {{key: [place: number, id: string], reviewId: number, verb: string, body: object}} Entry */

/** Sends ops' fixes and verdicts in order, and keeps each in the browser's store until the server has answered it. */
export class Outbox {
  /** @type {Entry[]} */
  #waiting = [];
  #emptied = Promise.resolve();

  /**
   * @param {import("../review/store.js").Store} store
   * @param {{onStatus(text: string, state: string): void, onRefused(reviewId: number, reason: string): void}} listeners
   */
  constructor(store, listeners) {
    this.store = store;
    this.listeners = listeners;
    addEventListener("beforeunload", (event) => this.#waiting.length && event.preventDefault());
  }

  /** Sends what a closed tab left behind. */
  async restore() {
    this.#waiting = await this.store.all("outbox");
    if (this.#waiting.length) this.#emptied = this.#drain();
  }

  /** @param {number} reviewId @param {string} verb @param {object} body */
  send(reviewId, verb, body) {
    /** @type {Entry} */
    const entry = { key: [(this.#waiting.at(-1)?.key[0] ?? 0) + 1, newId()], reviewId, verb, body };
    this.store.write([["outbox", entry.key, entry]]);
    if (this.#waiting.push(entry) === 1) this.#emptied = this.#drain();
  }

  emptied() {
    return this.#emptied;
  }

  async #drain() {
    this.listeners.onStatus("Saving…", "saving");
    while (this.#waiting.length) await this.#sendFirst();
    this.listeners.onStatus("All saved", "saved");
  }

  async #sendFirst() {
    const { reviewId, verb, body } = this.#waiting[0];
    try {
      await api(`/api/reviews/${reviewId}/${verb}/`, body, { signal: AbortSignal.timeout(PATIENCE_MS) });
      this.#drop([this.#waiting[0]]);
    } catch (error) {
      // A login that has lost its CSRF cookie is answered 403.
      const loggedOut = error instanceof ApiError && [401, 403].includes(error.status);
      if (error instanceof ApiError && !loggedOut && error.status < 500) {
        // An approval must not go through without the fix that came before it.
        this.#drop(this.#waiting.filter((each) => each.reviewId === reviewId));
        return this.listeners.onRefused(reviewId, error.message);
      }
      this.listeners.onStatus(`Not saved: ${loggedOut ? "log in again in another tab" : "trying again"}`, "trouble");
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }

  /** @param {Entry[]} answered */
  #drop(answered) {
    this.#waiting = this.#waiting.filter((each) => !answered.includes(each));
    this.store.write(answered.map(({ key }) => ["outbox", key]));
  }
}

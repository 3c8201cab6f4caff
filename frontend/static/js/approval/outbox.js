import { ApiError, api } from "../shared/api.js";

const RETRY_MS = 2000;
const PATIENCE_MS = 30_000;

/** Sends ops' fixes and verdicts in order, again and again until the server has answered each. */
export class Outbox {
  /** @type {{reviewId: number, verb: string, body: object}[]} */
  #waiting = [];
  #emptied = Promise.resolve();

  /** @param {{onStatus(text: string, state: string): void, onRefused(reviewId: number, reason: string): void}} listeners */
  constructor(listeners) {
    this.listeners = listeners;
    addEventListener("beforeunload", (event) => this.#waiting.length && event.preventDefault());
  }

  /** @param {number} reviewId @param {string} verb @param {object} body */
  send(reviewId, verb, body) {
    if (this.#waiting.push({ reviewId, verb, body }) === 1) this.#emptied = this.#drain();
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
      this.#waiting.shift();
    } catch (error) {
      if (error instanceof ApiError && error.status !== 401 && error.status < 500) {
        // An approval must not go through without the fix that came before it.
        this.#waiting = this.#waiting.filter((each) => each.reviewId !== reviewId);
        return this.listeners.onRefused(reviewId, error.message);
      }
      const loggedOut = error instanceof ApiError && error.status === 401;
      this.listeners.onStatus(`Not saved: ${loggedOut ? "log in again in another tab" : "trying again"}`, "trouble");
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

import { ApiError, api } from "../shared/api.js";

const PATIENCE_MS = 30_000;

/** @typedef {{ project: number, kind: string, key: string, lease_s: number }} Settings */

/** Calls the server, and remembers why the last call failed. */
export class Link {
  /** @type {"" | "offline" | "login" | "refused"} */
  trouble = "";
  reason = "";
  #calls = 0;

  /** @param {Settings} settings @param {() => void} onChange */
  constructor(settings, onChange) {
    this.settings = settings;
    this.onChange = onChange;
  }

  /** @param {string} path @param {object} body */
  post(path, body) {
    return this.call(`/api/projects/${this.settings.project}/${path}/`, body);
  }

  /** Finds out whether the trouble has passed, if no other call is about to. */
  probe() {
    if (this.trouble && !this.#calls) this.post("edits", {});
  }

  /** The answer, or null if there was none. @param {string} url @param {object} [body] @returns {Promise<any>} */
  async call(url, body) {
    this.#calls += 1;
    try {
      const answer = await api(url, body, { signal: AbortSignal.timeout(PATIENCE_MS) });
      // A hotel's or an operator's portal answers every request with a page of its own.
      this.trouble = answer ? "" : "offline";
      return answer;
    } catch (error) {
      if (!(error instanceof ApiError) || error.status >= 500) this.trouble = "offline";
      else this.trouble = [401, 403].includes(error.status) ? "login" : "refused";
      this.reason = error instanceof ApiError ? error.message : "";
      return null;
    } finally {
      this.#calls -= 1;
      this.onChange();
    }
  }
}

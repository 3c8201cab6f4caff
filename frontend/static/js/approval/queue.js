import { ApiError, api } from "../shared/api.js";

const AHEAD = 3;

/** The reviews that wait for this approver, with the next few loaded, pictures included. */
export class Queue {
  /** @type {number[]} */
  #ids = [];
  /** @type {Set<number>} */
  #listed = new Set();
  /** @type {Map<number, Promise<any>>} */
  #loading = new Map();
  /** Reviews to show whatever their state. @type {Set<number>} */
  #wanted = new Set();
  #unlisted = 0;

  /** @param {string | null} url Null for a page about one review. @param {(review: any) => string[]} picturesOf */
  constructor(url, picturesOf) {
    this.url = url;
    this.picturesOf = picturesOf;
  }

  get length() {
    return this.#ids.length + this.#unlisted;
  }

  /** The next review, or null. One that fails to load stays first. @returns {Promise<any>} */
  async next() {
    if (!this.#ids.length) await this.#list();
    const [id] = this.#ids;
    if (id === undefined) return null;
    const review = await (this.#loading.get(id) ?? this.#load(id));
    this.#ids = this.#ids.filter((each) => each !== id);
    this.#loading.delete(id);
    for (const ahead of this.#ids.slice(0, AHEAD)) this.#preload(ahead);
    // Another approver may have got to it first.
    return this.#wanted.delete(id) || review.state === "submitted" ? review : this.next();
  }

  /** Passes over a review that does not load. */
  dropFirst() {
    this.#ids.shift();
  }

  /** Makes this review the next, loaded afresh. @param {number} id */
  putBack(id, { inAnyState = true } = {}) {
    if (inAnyState) this.#wanted.add(id);
    this.#loading.delete(id);
    this.#ids = [id, ...this.#ids.filter((each) => each !== id)];
  }

  /** It fails if a picture does, since nobody should approve what they cannot see. @param {number} id */
  async #load(id) {
    const review = await api(`/api/reviews/${id}/approval/`);
    // Holding the elements keeps their decoded pixels at hand.
    const images = this.picturesOf(review).map((src) => Object.assign(new Image(), { src }));
    review.images = images;
    await Promise.all(images.map((image) => image.decode())).catch(() => {
      throw new ApiError(0, "The next cell's imagery did not load, and a cell cannot be approved unseen.");
    });
    return review;
  }

  /** @param {number} id */
  #preload(id) {
    if (this.#loading.has(id)) return;
    const loading = this.#load(id);
    loading.catch(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
  }

  /** Skipped reviews are still in the server's list, so this reads on until it finds new ones. */
  async #list() {
    for (let skip = 0; this.url && !this.#ids.length; ) {
      /** @type {{count: number, reviews: number[]}} */
      const { count, reviews } = await api(`${this.url}&skip=${skip}`);
      skip += reviews.length;
      this.#ids = reviews.filter((id) => !this.#listed.has(id));
      this.#unlisted = Math.max(count - skip, 0);
      for (const id of reviews) this.#listed.add(id);
      if (!reviews.length) return;
    }
  }
}

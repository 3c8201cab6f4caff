import { newId } from "./ids.js";

const REMEMBERED = 10;

/** @typedef {import("./store.js").Write} Write */

/**
 * The screens in hand, of which the first is shown, and those last submitted.
 * @template {import("./types.js").Review} R
 */
export class Screens {
  /** @type {import("./types.js").Screen<R>[]} */
  ahead = [];
  /** @type {import("./types.js").Screen<R>[]} */
  behind = [];
  /** @type {Set<string>} */
  #stored = new Set();

  /** @param {import("./store.js").Store} store */
  async restore(store) {
    const stored = new Map((await store.all("screens")).map((screen) => [screen.key, screen]));
    const { ahead = [], behind = [] } = (await store.get("order", "order")) ?? {};
    this.ahead = ahead.flatMap((/** @type {string} */ key) => stored.get(key) ?? []);
    this.behind = behind.flatMap((/** @type {string} */ key) => stored.get(key) ?? []);
    this.#stored = new Set(stored.keys());
  }

  get all() {
    return [...this.ahead, ...this.behind];
  }

  get ids() {
    return this.ahead.flatMap(({ reviews }) => reviews.map(({ id }) => id));
  }

  /** Queues new leases. Those that ops returned go next. @param {R[]} leased */
  add(leased) {
    const held = new Set(this.ids);
    const reviews = leased.filter(({ id }) => !held.has(id));
    this.behind = without(
      this.behind,
      reviews.map(({ id }) => id),
    );
    for (const review of reviews.filter(({ empty }) => !empty)) {
      this.ahead.splice(review.comment ? 1 : this.ahead.length, 0, screenOf([review], false));
    }
    const empties = reviews.filter(({ empty }) => empty);
    if (empties.length) this.ahead.push(screenOf(empties, true));
  }

  /** @param {R[]} reviews Some or all of the first screen's. */
  finish(reviews) {
    this.behind = [screenOf(reviews, this.ahead[0].sheet), ...this.behind].slice(0, REMEMBERED);
    this.drop(reviews.map(({ id }) => id));
  }

  /** @param {R[]} reviews @param {boolean} sheet */
  putFirst(reviews, sheet) {
    const ids = reviews.map(({ id }) => id);
    this.behind = without(this.behind, ids);
    this.ahead = [screenOf(reviews, sheet), ...without(this.ahead, ids)];
  }

  /** @param {number[]} ids */
  drop(ids) {
    this.ahead = without(this.ahead, ids);
  }

  /** What brings the store up to date. @param {R} [changed] @returns {Write[]} */
  writes(changed) {
    const before = this.#stored;
    this.#stored = new Set(this.all.map(({ key }) => key));
    const unsaved = this.all.filter(({ key, reviews }) => !before.has(key) || reviews.some((one) => one === changed));
    const order = { ahead: this.ahead.map(({ key }) => key), behind: this.behind.map(({ key }) => key) };
    /** @type {Write[]} */
    const writes = [["order", "order", order]];
    for (const screen of unsaved) writes.push(["screens", screen.key, screen]);
    for (const key of before) if (!this.#stored.has(key)) writes.push(["screens", key]);
    return writes;
  }
}

/** @template {import("./types.js").Review} R @param {R[]} reviews @param {boolean} sheet */
function screenOf(reviews, sheet) {
  return { key: newId(), sheet, reviews };
}

/** @template {import("./types.js").Review} R @param {import("./types.js").Screen<R>[]} screens @param {number[]} ids */
function without(screens, ids) {
  return screens.flatMap((screen) => {
    const rest = screen.reviews.filter(({ id }) => !ids.includes(id));
    if (rest.length === screen.reviews.length) return screen;
    return rest.length ? screenOf(rest, screen.sheet) : [];
  });
}

/** @typedef {import("./types.js").Step} Step */
/** @typedef {import("./types.js").PinReview} PinReview */

/** The edits made to one review on this page. Undoing is a new edit, since the server forgets none. */
export class Steps {
  /** @type {Step[][]} */
  undos = [];
  /** @type {Step[][]} */
  redos = [];

  /** @param {PinReview} review @param {(steps: Step[]) => void} onDone */
  constructor(review, onDone) {
    this.review = review;
    this.onDone = onDone;
  }

  /** Does the steps, which one undo takes back together. @param {Step[]} steps */
  take(steps) {
    if (!steps.length) return;
    this.redos = [];
    this.#run(steps, this.undos);
  }

  undo() {
    this.#run(this.undos.pop(), this.redos);
  }

  redo() {
    this.#run(this.redos.pop(), this.undos);
  }

  /** @param {Step[] | undefined} steps @param {Step[][]} opposites */
  #run(steps, opposites) {
    if (!steps) return;
    const pins = new Map(this.review.pins.map((pin) => [pin.id, pin]));
    opposites.push(steps.map((step) => this.#apply(step, pins.get(step.pin ?? ""))).reverse());
    this.onDone(steps);
  }

  /** Returns the opposite step. @param {Step} step @param {import("./types.js").Pin} [pin] @returns {Step} */
  #apply(step, pin) {
    if (step.action === "add") {
      this.review.pins.push(newPin(String(step.pin), /** @type {import("./types.js").Place} */ (step.after)));
      return { action: "delete", pin: step.pin };
    }
    if (step.action === "delete" || step.action === "restore") {
      if (pin) pin.deleted = step.action === "delete";
      return { action: step.action === "delete" ? "restore" : "delete", pin: step.pin };
    }
    const changed = step.action === "flag" ? this.review : (pin ?? {});
    const before = Object.entries(changed).filter(([name]) => name in (step.after ?? {}));
    Object.assign(changed, step.after);
    return { ...step, after: Object.fromEntries(before) };
  }
}

/** @param {string} id @param {import("./types.js").Place} place @returns {import("./types.js").Pin} */
function newPin(id, place) {
  const origin = { origin: "added", origin_lon: place.lon, origin_lat: place.lat, confidence: null };
  return { id, ...origin, kind: "house", accepted: false, unsure: false, note: "", name: "", deleted: false, ...place };
}

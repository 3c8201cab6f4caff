import { ActiveClock } from "./clock.js";
import { newId } from "./ids.js";
import { Link } from "./link.js";
import { Outbox } from "./outbox.js";
import { Pictures } from "./pictures.js";
import { Screens } from "./screens.js";

const PRELOADED = 4;
const RETRY_MS = 2000;
const ASK_AGAIN_MS = 5000;
const RENEW_S = 60;

/** @typedef {import("./types.js").Review} Review */

/**
 * What a page does for its kind of review.
 * @template {Review} R
 * @typedef {object} Page
 * @property {(review: R, sheet: boolean) => string[]} pictures Preloaded. Without them it cannot be submitted.
 * @property {() => number} sheetSize
 * @property {(screen: import("./types.js").Screen<R>) => void} show Called again when its pictures or data change.
 */

/**
 * One person's run of work: it leases ahead, preloads, saves and renews.
 * @template {Review} R
 */
export class Session {
  /** @type {Screens<R>} */
  screens = new Screens();
  clock = new ActiveClock();
  /** The server had nothing more when last asked. */
  drained = false;
  /** @type {Set<number>} */
  #skipped = new Set();
  #paused = false;
  #filling = false;
  #edits = 0;
  #askAtMs = 0;
  #renewAtMs = 0;
  #shownKey = "";

  /**
   * @param {import("./link.js").Settings} settings
   * @param {import("./store.js").Store} store
   * @param {Page<R>} page
   * @param {{ onChange(): void, onNotice(text: string): void }} desk
   */
  constructor(settings, store, page, desk) {
    this.store = store;
    this.page = page;
    this.desk = desk;
    this.link = new Link(settings, () => desk.onChange());
    this.outbox = new Outbox(store, this.link, (edit, receipt) => this.#unapplied(edit, receipt));
    this.pictures = new Pictures(store, (url) => this.#pictureChanged(url));
  }

  async start() {
    await Promise.all([this.screens.restore(this.store), this.outbox.restore()]);
    setInterval(() => this.#keepUp(), RETRY_MS);
    addEventListener("online", () => this.#keepUp());
    this.#moved();
    this.#keepUp();
  }

  /** @returns {import("./types.js").Screen<R> | undefined} */
  get current() {
    return this.screens.ahead[0];
  }

  /** Where a loaded picture can be shown from. @param {string} url */
  pictureUrl(url) {
    return this.pictures.loaded.get(url)?.src;
  }

  /** Saves changes that have been made to the review object. @param {R} review @param {import("./types.js").Step[]} steps */
  record(review, steps) {
    this.#queue(
      steps.map((step) => ({ ...step, review: review.id })),
      review,
    );
    this.desk.onChange();
  }

  /** Those of the shown reviews that may be submitted now. A sheet need not wait for a picture that failed. */
  get submittable() {
    const { reviews = [], sheet = false } = this.current ?? {};
    const { loaded, failed } = this.pictures;
    const urlsOf = (/** @type {R} */ review) => this.page.pictures(review, sheet);
    if (reviews.flatMap(urlsOf).some((url) => !loaded.has(url) && !failed.has(url))) return [];
    return reviews.filter((review) => urlsOf(review).every((url) => loaded.has(url)));
  }

  submit() {
    const reviews = this.submittable;
    if (!reviews.length) return;
    this.screens.finish(reviews);
    this.#step("submit", reviews);
  }

  /** Brings back the last submission, or else the given one. @param {R} [review] */
  takeBack(review) {
    const { reviews, sheet } = review ? { reviews: [review], sheet: false } : (this.screens.behind[0] ?? {});
    if (!reviews) return;
    this.screens.putFirst(reviews, sheet);
    this.#step("take_back", reviews);
  }

  /** Leaves the shown screen to someone else. */
  skip() {
    const reviews = this.current?.reviews ?? [];
    for (const { id } of reviews) this.#skipped.add(id);
    this.#release(reviews);
  }

  /** Hands back everything in hand and takes no more. */
  finish() {
    this.pause();
    this.#release(this.screens.ahead.flatMap(({ reviews }) => reviews));
  }

  pause() {
    this.#paused = true;
  }

  get paused() {
    return this.#paused;
  }

  /** @param {R[]} reviews */
  #release(reviews) {
    this.screens.drop(reviews.map(({ id }) => id));
    this.#step("release", reviews);
  }

  /** @param {string} action @param {R[]} reviews */
  #step(action, reviews) {
    this.#queue(reviews.map(({ id }) => ({ action, review: id })));
    this.#moved();
  }

  /** @param {(import("./types.js").Step & { review: number })[]} steps @param {R} [changed] */
  #queue(steps, changed) {
    const seconds = this.clock.take() / steps.length;
    this.#edits += 1;
    this.outbox.add(
      steps.map((step) => ({ id: newId(), ...step, seconds })),
      this.screens.writes(changed),
    );
  }

  /** After any change to which screens are in hand. */
  #moved() {
    const screen = this.current;
    const isNew = (screen?.key ?? "") !== this.#shownKey;
    this.#shownKey = screen?.key ?? "";
    this.desk.onChange();
    if (screen && isNew) {
      this.page.show(screen);
      if (!screen.sheet) this.#refresh(screen.reviews[0]);
    }
    this.pictures.keepOnly(new Set(this.screens.all.flatMap((one) => this.#urlsOf(one))));
    this.#fill();
  }

  #keepUp() {
    if (this.#paused && !this.outbox.entries.length) return;
    this.outbox.send();
    this.#fill();
    this.#renew();
    this.link.probe();
  }

  /** Nearest screen first, so that on a thin link the picture needed soonest gets all of it. */
  async #fill() {
    for (const url of this.current ? this.#urlsOf(this.current) : []) this.pictures.load(url);
    if (this.#filling || this.#paused) return;
    this.#filling = true;
    try {
      do {
        for (const screen of this.screens.ahead) {
          await Promise.all(this.#urlsOf(screen).map((url) => this.pictures.load(url)));
        }
      } while (this.screens.ahead.length <= PRELOADED && (await this.#lease()));
    } finally {
      this.#filling = false;
    }
  }

  async #lease() {
    // An idle page takes nothing new, or it would win back each cell that lapses.
    const idle = this.clock.idleSeconds > this.link.settings.lease_s / 2 && this.current;
    if (this.#paused || idle || (this.drained && performance.now() < this.#askAtMs)) return false;
    const known = [...new Set([...this.screens.ids, ...this.outbox.reviewIds, ...this.#skipped])].slice(0, 1000);
    const wish = { kind: this.link.settings.kind, sheet_size: this.page.sheetSize(), known };
    const reviews = (await this.link.post("leases", wish))?.reviews;
    if (!reviews || this.#paused) return false;
    this.drained = !reviews.length;
    this.#askAtMs = performance.now() + ASK_AGAIN_MS;
    this.screens.add(reviews);
    this.#changedByServer();
    return !this.drained;
  }

  async #renew() {
    const everySeconds = Math.min(RENEW_S, this.link.settings.lease_s / 4);
    const due = performance.now() >= this.#renewAtMs && this.clock.idleSeconds < everySeconds + RETRY_MS / 1000;
    if (!due || !this.current || this.outbox.entries.length) return;
    this.#renewAtMs = performance.now() + everySeconds * 1000;
    const edits = this.#edits;
    const lost = (await this.link.post("edits", { renew: this.screens.ids }))?.lost;
    if (!lost || edits !== this.#edits) this.#renewAtMs = 0;
    else this.#lose(lost, "That cell was left idle, so it has gone to someone else. What you had saved is kept.");
  }

  /** A preloaded review may be old by now. Its neighbours' pins change most. @param {R} review */
  async #refresh(review) {
    await this.outbox.send();
    const edits = this.#edits;
    const unsent = this.outbox.reviewIds.has(review.id);
    const fresh = unsent ? null : await this.link.call(`/api/reviews/${review.id}/`);
    if (!fresh || edits !== this.#edits || JSON.stringify(fresh) === JSON.stringify(review)) return;
    Object.assign(review, fresh);
    this.store.write(this.screens.writes(review));
    if (this.current?.reviews.includes(review)) this.page.show(this.current);
  }

  /** @param {import("./outbox.js").Edit} edit @param {import("./outbox.js").Receipt} receipt */
  #unapplied(edit, { outcome, detail }) {
    const clash =
      edit.action === "take_back"
        ? "That cell has been approved or reopened, so it cannot be taken back."
        : "Someone else has had that cell since you. Your edits to it are kept, and ops will see them.";
    this.desk.onNotice(outcome === "clashed" ? clash : `An edit was not saved. ${detail}`);
    if (outcome === "clashed") this.#lose([edit.review]);
    else for (const review of this.current?.reviews ?? []) if (review.id === edit.review) this.#refresh(review);
  }

  /** @param {number[]} ids @param {string} [notice] Given if the shown screen is among them. */
  #lose(ids, notice) {
    if (!ids.length) return;
    if (notice && this.current?.reviews.some(({ id }) => ids.includes(id))) this.desk.onNotice(notice);
    this.screens.drop(ids);
    this.#changedByServer();
  }

  #changedByServer() {
    this.store.write(this.screens.writes());
    this.#moved();
  }

  /** @param {string} url */
  #pictureChanged(url) {
    this.desk.onChange();
    if (this.current && this.#urlsOf(this.current).includes(url)) this.page.show(this.current);
  }

  /** @param {import("./types.js").Screen<R>} screen */
  #urlsOf({ reviews, sheet }) {
    return reviews.flatMap((review) => this.page.pictures(review, sheet));
  }
}

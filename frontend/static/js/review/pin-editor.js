import { asHtml, boundsOf, createMap } from "../shared/map.js";
import { newId } from "./ids.js";
import { PinCanvas } from "./pin-canvas.js";
import { isOnLand, isVisible, openHints, twinsOf, within } from "./pins.js";
import { Pointer } from "./pointer.js";
import { Steps } from "./steps.js";

/** @typedef {import("./types.js").Pin} Pin */
/** @typedef {import("./types.js").Place} Place */
/** @typedef {import("./types.js").PinReview} PinReview */

const HINT_REACH_PX = 8;

/** A cell's picture and pins on a map. It changes the review it shows, and fires "change" and "refusal". */
export class PinEditor extends EventTarget {
  /** @type {PinReview | null} */
  review = null;
  /** @type {Steps | null} */
  steps = null;
  /** @type {Set<Pin>} */
  selection = new Set();
  /** @type {Pin | null} */
  hovered = null;
  /** The keyboard's crosshair. @type {Place | null} */
  cursor = null;
  /** The corners of a selection box being drawn. @type {L.Point[] | null} */
  box = null;
  /** Pins on the move, and how far they have come. @type {{ pins: Set<Pin>, by: Place } | null} */
  moving = null;
  /** @type {Place[]} */
  hints = [];
  /** @type {Place[]} */
  neighbours = [];
  /** @type {Map<Pin, Place>} */
  twins = new Map();
  pinsHidden = false;
  /** Whether a tap or a drag selects, for those with no Shift key. */
  selecting = false;
  /** Whether moved pins show where the draft had them. */
  showDraft = false;
  /** @type {L.ImageOverlay | null} */
  #picture = null;
  #pictureUrl = "";

  /** @param {HTMLElement} container @param {{ onEdit(changes: import("./types.js").Change[]): void }} options */
  constructor(container, { onEdit }) {
    super();
    this.onEdit = onEdit;
    const off = { keyboard: false, boxZoom: false, doubleClickZoom: false, zoomAnimation: false, inertia: false };
    this.map = createMap(container, { ...off, zoomSnap: 0, minZoom: 15, maxZoom: 23 }).setView([0, 0], 18);
    container.tabIndex = 0;
    container.classList.add("pin-editor");
    this.canvas = new PinCanvas(this);
    new Pointer(this);
    new ResizeObserver(() => container.offsetWidth && this.fit()).observe(container);
  }

  /**
   * Showing the same review again keeps the view and what can be undone.
   * @param {PinReview} review
   * @param {import("./types.js").Picture | null} picture
   * @param {Place[]} neighbours
   */
  show(review, picture = review.picture, neighbours = review.neighbours) {
    if (review !== this.review) {
      Object.assign(this, { review, cursor: null, moving: null, box: null });
      this.steps = new Steps(review, (steps) => {
        this.#modelChanged();
        this.onEdit(steps.map((step) => ({ id: newId(), ...step })));
      });
      this.fit();
    }
    this.neighbours = neighbours;
    this.#showPicture(picture, review.credit);
    this.#modelChanged();
  }

  fit() {
    if (!this.review) return;
    const bounds = boundsOf(this.review.picture.box);
    this.map.invalidateSize().setMaxBounds(undefined).fitBounds(bounds, { animate: false, maxZoom: 22 });
    this.map.setMaxBounds(this.map.getBounds().pad(0.5));
  }

  get pins() {
    return this.review?.pins.filter(isVisible) ?? [];
  }

  /** What a key acts on: the pin that is pointed at, or else the selection. */
  get targets() {
    return this.hovered && !this.selection.has(this.hovered) ? [this.hovered] : [...this.selection];
  }

  /** @param {Place} place */
  pointOf({ lon, lat }) {
    return this.map.latLngToContainerPoint([lat, lon]);
  }

  /** @param {L.Point} point @returns {Place} */
  placeAt(point) {
    const { lng, lat } = this.map.containerPointToLatLng(point);
    return { lon: lng, lat };
  }

  /** Where a pin is shown, which during a move is not yet where it is. @param {Pin} pin @returns {Place} */
  placeOf(pin) {
    if (!this.review || !this.moving?.pins.has(pin)) return pin;
    return within({ lon: pin.lon + this.moving.by.lon, lat: pin.lat + this.moving.by.lat }, this.review.picture.box);
  }

  /** @template {Place} T @param {T[]} places @param {L.Point} point @param {number} reachPx */
  nearest(places, point, reachPx) {
    let [found, leastPx] = [/** @type {T | null} */ (null), reachPx];
    for (const place of places) {
      const gapPx = this.pointOf(place).distanceTo(point);
      if (gapPx <= leastPx) [found, leastPx] = [place, gapPx];
    }
    return found;
  }

  /** @param {Iterable<Pin>} pins */
  select(pins) {
    this.update({ selection: new Set(pins), hovered: null });
  }

  /** @param {Pin} pin */
  toggleSelected(pin) {
    if (!this.selection.delete(pin)) this.selection.add(pin);
    this.select(this.selection);
  }

  /** Changes how things are shown. @param {Partial<PinEditor>} [state] */
  update(state) {
    Object.assign(this, state);
    this.canvas.redraw();
    this.dispatchEvent(new Event("change"));
  }

  /** Adds a pin there, or on the hint that is there. @param {L.Point} point */
  add(point) {
    if (!this.review || !this.#picture) return;
    const place = this.nearest(this.hints, point, HINT_REACH_PX) ?? this.placeAt(point);
    if (!isOnLand(place, this.review.land)) {
      const detail = "That is outside this cell. A roof belongs to the cell that holds its middle.";
      this.dispatchEvent(new CustomEvent("refusal", { detail }));
      return;
    }
    this.selection.clear();
    this.steps?.take([{ action: "add", pin: newId(), after: within(place, this.review.picture.box) }]);
    this.update({ hovered: this.review.pins.at(-1) });
  }

  /** @param {Pin[]} pins @param {boolean} deleted */
  setDeleted(pins, deleted) {
    const action = deleted ? "delete" : "restore";
    this.steps?.take(pins.filter((pin) => pin.deleted !== deleted).map(({ id }) => ({ action, pin: id })));
  }

  /** A mark says that there is a roof, so it restores a deleted pin. @param {Pin[]} pins @param {Partial<Pin>} after */
  mark(pins, after) {
    const restored = pins.filter(({ deleted }) => deleted).map(({ id }) => ({ action: "restore", pin: id }));
    this.steps?.take([...restored, ...pins.map(({ id }) => ({ action: "mark", pin: id, after }))]);
  }

  /** Shows the pins shifted, until `drop` makes it one edit. @param {Pin[]} pins @param {L.Point} byPx */
  shift(pins, byPx) {
    const middle = this.map.getSize().divideBy(2);
    const [from, to] = [this.placeAt(middle), this.placeAt(middle.add(byPx))];
    const by = { lon: to.lon - from.lon, lat: to.lat - from.lat };
    this.update({ moving: { pins: new Set(pins.filter(({ deleted }) => !deleted)), by } });
  }

  drop() {
    const pins = [...(this.moving?.pins ?? [])];
    const moves = pins.map((pin) => ({ action: "move", pin: pin.id, after: { ...this.placeOf(pin) } }));
    this.moving = null;
    this.steps?.take(moves);
  }

  #modelChanged() {
    if (!this.review) return;
    const pins = new Map(this.pins.map((pin) => [pin.id, pin]));
    this.update({
      selection: new Set([...this.selection].flatMap(({ id }) => pins.get(id) ?? [])),
      hovered: pins.get(this.hovered?.id ?? "") ?? null,
      hints: openHints(this.review),
      twins: twinsOf(this.review.pins, this.neighbours),
    });
  }

  /** @param {import("./types.js").Picture | null} picture @param {string} credit */
  #showPicture(picture, credit) {
    if ((picture?.url ?? "") === this.#pictureUrl) return;
    this.#pictureUrl = picture?.url ?? "";
    this.#picture?.remove();
    const options = { className: "picture", alt: "The cell from above", attribution: asHtml(credit) };
    this.#picture = picture && L.imageOverlay(picture.url, boundsOf(picture.box), options).addTo(this.map);
  }
}

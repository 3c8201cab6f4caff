/** @typedef {import("./types.js").Pin} Pin */
/** @typedef {import("./types.js").Place} Place */

const REACH_PX = 10;
const EDGE_PX = 40;

/** Gets about an editor with no pointer: from pin to pin, from hint to hint, and by crosshair. */
export class Walker {
  /** Where the walk has got to in the review that was last walked. */
  #at = { review: /** @type {unknown} */ (null), pin: "", hint: -1 };
  #nudgedPx = L.point(0, 0);

  /** @param {import("./pin-editor.js").PinEditor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** Selects the next pin, least sure first. Past either end it returns false. @param {1 | -1} step */
  nextPin(step) {
    const at = this.#position();
    const pins = this.editor.pins.toSorted((a, b) => (a.confidence ?? 2) - (b.confidence ?? 2));
    const from = pins.findIndex(({ id }) => id === at.pin);
    const onward = step > 0 ? pins.slice(from + 1) : pins.slice(0, Math.max(from, 0)).reverse();
    const pin = onward.find(({ deleted }) => !deleted);
    at.pin = pin?.id ?? "";
    this.editor.cursor = null;
    this.editor.select(pin ? [pin] : []);
    if (pin) this.#bringIntoView(pin);
    return pin !== undefined;
  }

  nextHint() {
    const [at, { hints, review }] = [this.#position(), this.editor];
    const ranks = hints.map(({ lon, lat }) => review?.hints.findIndex(([x, y]) => x === lon && y === lat) ?? 0);
    const next = Math.max(
      ranks.findIndex((rank) => rank > at.hint),
      0,
    );
    if (!hints.length) return;
    at.hint = ranks[next];
    this.editor.select([]);
    this.#aim(hints[next]);
  }

  /** Moves the selection, or else the crosshair. @param {L.Point} byPx */
  nudge(byPx) {
    const { editor } = this;
    if (!editor.cursor && [...editor.selection].some(({ deleted }) => !deleted)) {
      this.#nudgedPx = editor.moving ? this.#nudgedPx.add(byPx) : byPx;
      editor.shift([...editor.selection], this.#nudgedPx);
    } else this.#aim(editor.placeAt(this.cursorPoint.add(byPx.multiplyBy(3))));
  }

  /** Selects the pin under the crosshair. With no crosshair, it brings one out, to select more. */
  pick() {
    const { editor } = this;
    if (!editor.cursor) return this.#aim(editor.placeAt(this.cursorPoint));
    const pin = editor.nearest(editor.pins, this.cursorPoint, REACH_PX);
    editor.cursor = null;
    if (pin) editor.toggleSelected(pin);
    else editor.update();
  }

  /** Where the crosshair is, or would appear. */
  get cursorPoint() {
    const place = this.editor.cursor ?? [...this.editor.selection].at(-1);
    return place ? this.editor.pointOf(place) : this.editor.map.getSize().divideBy(2);
  }

  /** @param {Place} cursor */
  #aim(cursor) {
    const { editor } = this;
    this.#bringIntoView(cursor);
    editor.update({ cursor, hovered: editor.nearest(editor.pins, editor.pointOf(cursor), REACH_PX) });
  }

  /** @param {Place} place */
  #bringIntoView({ lon, lat }) {
    this.editor.map.panInside([lat, lon], { padding: [EDGE_PX, EDGE_PX], animate: false });
  }

  #position() {
    if (this.#at.review !== this.editor.review) this.#at = { review: this.editor.review, pin: "", hint: -1 };
    return this.#at;
  }
}

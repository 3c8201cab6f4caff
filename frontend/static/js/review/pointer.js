/** @typedef {import("./types.js").Pin} Pin */
/** @typedef {{ id: number, start: L.Point, pin: Pin | null, selects: boolean, dragged: boolean, atMs: number }} Press */

const REACH_PX = { mouse: 9, touch: 18 };
const WOBBLE_PX = { mouse: 3, touch: 8 };
const LONG_PRESS_MS = 500;
const DOUBLE_CLICK_MS = 350;

/** Mouse, pen and touch on an editor: a click adds or deletes, a drag moves, pans or selects. */
export class Pointer {
  /** @type {Press | null} */
  #press = null;
  #lastClick = { point: L.point(0, 0), atMs: -DOUBLE_CLICK_MS };

  /** @param {import("./pin-editor.js").PinEditor} editor */
  constructor(editor) {
    this.editor = editor;
    const container = editor.map.getContainer();
    // Ahead of Leaflet, which must not pan when a pin is dragged.
    container.addEventListener("pointerdown", (event) => this.#down(event), { capture: true });
    container.addEventListener("pointermove", (event) => this.#hover(event));
    container.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse" && !this.#press) editor.update({ hovered: null });
    });
    container.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("pointermove", (event) => this.#drag(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", () => this.#end());
  }

  /** @param {PointerEvent} event */
  #down(event) {
    // A second finger makes it a pinch.
    if (!event.isPrimary) return this.#end();
    if (event.button === 1 || /** @type {Element} */ (event.target).closest(".leaflet-control")) return;
    const { editor } = this;
    const [start, pin] = [editor.map.mouseEventToContainerPoint(event), this.#pinUnder(event)];
    const selects = event.shiftKey || event.ctrlKey || event.metaKey || event.button === 2 || editor.selecting;
    this.#press = { id: event.pointerId, start, pin, selects, dragged: false, atMs: event.timeStamp };
    if (selects || (pin && !pin.deleted)) editor.map.dragging.disable();
    editor.map.getContainer().focus({ preventScroll: true, focusVisible: false });
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    if (this.#press || event.pointerType === "touch") return;
    const hovered = this.#pinUnder(event);
    if (hovered !== this.editor.hovered || this.editor.cursor) this.editor.update({ hovered, cursor: null });
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const [press, editor] = [this.#press, this.editor];
    if (press?.id !== event.pointerId) return;
    const point = editor.map.mouseEventToContainerPoint(event);
    press.dragged ||= point.distanceTo(press.start) >= WOBBLE_PX[deviceOf(event)];
    if (!press.dragged) return;
    const { pin, selects, start } = press;
    if (pin && editor.selection.has(pin)) editor.shift([...editor.selection], point.subtract(start));
    else if (selects) editor.update({ box: [start, point] });
    else if (pin) editor.shift([pin], point.subtract(start));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const [press, editor] = [this.#press, this.editor];
    if (press?.id !== event.pointerId) return;
    if (editor.box) {
      const box = L.bounds(editor.box);
      editor.select(editor.pins.filter((pin) => !pin.deleted && box.contains(editor.pointOf(pin))));
    } else if (press.dragged) editor.drop();
    else this.#click(press, event.timeStamp);
    this.#end();
  }

  /** @param {Press} press @param {number} nowMs */
  #click({ start, pin, selects, atMs }, nowMs) {
    const { editor } = this;
    // The second half of a double click would undo the first.
    const last = this.#lastClick;
    this.#lastClick = { point: start, atMs: nowMs };
    if (nowMs - last.atMs < DOUBLE_CLICK_MS && start.distanceTo(last.point) < WOBBLE_PX.mouse) return;
    if (pin && (selects || nowMs - atMs > LONG_PRESS_MS)) editor.toggleSelected(pin);
    else if (pin) editor.setDeleted([pin], !pin.deleted);
    else if (selects || editor.selection.size > 1) editor.select([]);
    else editor.add(start);
  }

  #end() {
    if (!this.#press) return;
    this.#press = null;
    this.editor.map.dragging.enable();
    this.editor.update({ box: null, moving: null });
  }

  /** @param {PointerEvent} event */
  #pinUnder(event) {
    const { editor } = this;
    return editor.nearest(editor.pins, editor.map.mouseEventToContainerPoint(event), REACH_PX[deviceOf(event)]);
  }
}

/** @param {PointerEvent} event */
function deviceOf({ pointerType }) {
  return pointerType === "touch" ? "touch" : "mouse";
}

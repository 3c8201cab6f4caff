import { byId, say } from "../shared/dom.js";
import { adjust, wireAdjustments } from "./adjust.js";
import { paint } from "./glyphs.js";
import { isOnControl, keyOf, plainKey } from "./keys.js";
import { Walker } from "./walker.js";
import { describe, tally } from "./wording.js";

/** @type {Record<string, string>} */
const KEYS = {
  ...{ a: "add", d: "delete", Delete: "delete", Backspace: "delete", k: "keep", o: "other", u: "unsure" },
  ...{ n: "note", f: "flag", g: "hint", " ": "pick", s: "select", "mod+a": "all", Escape: "none" },
  ...{ z: "undo", "mod+z": "undo", y: "redo", "mod+y": "redo", "+": "in", "=": "in", "-": "out", 0: "fit" },
  ...{ "]": "brighter", "[": "darker", ".": "harder", ",": "softer" },
};
const ON_SHEETS_TOO = ["brighter", "darker", "harder", "softer"];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const REFUSAL_MS = 4000;

/** The keys of an editor, and its buttons in review/tools.html. */
export class Tools {
  #refusalTimer = 0;

  /** @param {import("./pin-editor.js").PinEditor} editor */
  constructor(editor) {
    this.editor = editor;
    this.walker = new Walker(editor);
    this.commands = this.#commands();
    this.buttons = [...byId("tools").querySelectorAll("button")];
    for (const button of this.buttons) button.onclick = () => this.commands[button.dataset.tool ?? ""]?.();
    for (const canvas of byId("pin-legend").querySelectorAll("canvas")) {
      paint(canvas, /** @type {import("./glyphs.js").Glyph} */ (canvas.dataset.glyph));
    }
    document.addEventListener("keydown", (event) => this.#keyDown(event) && event.preventDefault());
    editor.addEventListener("change", () => this.#render());
    editor.addEventListener("refusal", (event) => this.#refuse(/** @type {CustomEvent} */ (event).detail));
    this.#wireHolding();
    wireAdjustments();
  }

  /** @returns {Record<string, () => void>} */
  #commands() {
    const { editor, walker } = this;
    /** Sets a mark, or clears it if all have it. @param {"kind" | "unsure"} name @param {unknown} on @param {unknown} off */
    const toggle = (name, on, off) => {
      const allOn = editor.targets.every((pin) => pin[name] === on && !pin.deleted);
      editor.mark(editor.targets, { [name]: allOn ? off : on });
    };
    /** @param {number} by */
    const zoom = (by) => editor.map.setZoomAround(walker.cursorPoint, editor.map.getZoom() + by);
    return {
      add: () => (editor.cursor ? editor.hovered || editor.add(walker.cursorPoint) : walker.pick()),
      delete: () => editor.setDeleted(editor.targets, true),
      keep: () => {
        editor.mark(editor.targets, { accepted: true });
        walker.nextPin(1);
      },
      other: () => toggle("kind", "other", "house"),
      unsure: () => toggle("unsure", true, false),
      note: () => this.#askForNote(),
      flag: () => this.#askForFlag(),
      hint: () => walker.nextHint(),
      pick: () => walker.pick(),
      select: () => editor.update({ selecting: !editor.selecting }),
      all: () => editor.select(editor.pins.filter(({ deleted }) => !deleted)),
      none: () => editor.update({ selection: new Set(), selecting: false }),
      undo: () => editor.steps?.undo(),
      redo: () => editor.steps?.redo(),
      in: () => zoom(0.5),
      out: () => zoom(-0.5),
      fit: () => editor.fit(),
      brighter: () => adjust("brightness", 10),
      darker: () => adjust("brightness", -10),
      harder: () => adjust("contrast", 10),
      softer: () => adjust("contrast", -10),
    };
  }

  /** Returns whether the key was used. @param {KeyboardEvent} event */
  #keyDown(event) {
    const { editor, walker } = this;
    const key = keyOf(event);
    const container = editor.map.getContainer();
    const name = KEYS[key] === "undo" && event.shiftKey ? "redo" : KEYS[key];
    if (!container.offsetParent && !ON_SHEETS_TOO.includes(name)) return false;
    if (key in ARROWS && !(event.target instanceof HTMLInputElement)) {
      walker.nudge(L.point(ARROWS[key]).multiplyBy(event.shiftKey ? 10 : 2));
      return true;
    }
    if (key && key !== "Shift" && key !== "h") editor.drop();
    // After the last pin, Tab leaves the map as it would leave anything else.
    if (key === "Tab") return event.target === container && walker.nextPin(event.shiftKey ? -1 : 1);
    if (key === "h") editor.update({ pinsHidden: true });
    if (!name || (name === "pick" && isOnControl(event))) return false;
    this.commands[name]();
    return true;
  }

  /** What lasts while a key or a button is held. */
  #wireHolding() {
    const { editor } = this;
    const showPins = () => editor.update({ pinsHidden: false });
    addEventListener("keyup", (event) => {
      if (event.key in ARROWS) editor.drop();
      if (plainKey(event) === "h") showPins();
    });
    addEventListener("blur", showPins);
    const button = byId("hide-pins");
    button.onpointerdown = () => editor.update({ pinsHidden: true });
    button.onpointerup = button.onpointerleave = showPins;
    button.oncontextmenu = (event) => event.preventDefault();
  }

  #askForNote() {
    const pins = this.editor.targets;
    if (!pins.length) return;
    byId("note-text", HTMLInputElement).value = pins[0].note;
    this.#ask("note-dialog", (form) => this.editor.mark(pins, { unsure: true, note: String(form.get("note")).trim() }));
  }

  #askForFlag() {
    const { review, steps } = this.editor;
    if (!review) return;
    byId(`flag-${review.flag || "cloud"}`, HTMLInputElement).checked = true;
    byId("flag-note", HTMLInputElement).value = review.flag_note;
    this.#ask("flag-dialog", (form) => {
      const flag = form.get("flag");
      steps?.take([{ action: "flag", after: { flag, flag_note: flag ? String(form.get("note")).trim() : "" } }]);
    });
  }

  /** @param {string} id @param {(form: FormData) => void} save */
  #ask(id, save) {
    const dialog = byId(id, HTMLDialogElement);
    const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));
    form.onsubmit = () => save(new FormData(form));
    form.onreset = () => dialog.close();
    dialog.showModal();
  }

  /** @param {string} text */
  #refuse(text) {
    say(byId("refusal"), text);
    clearTimeout(this.#refusalTimer);
    this.#refusalTimer = setTimeout(() => say(byId("refusal"), ""), REFUSAL_MS);
  }

  #render() {
    const { review, steps, targets, twins, selecting, hovered, moving, box } = this.editor;
    if (!review || moving || box) return;
    byId("tally").textContent = tally(review, twins.size);
    byId("target").textContent = describe(targets, review.sure, twins);
    this.editor.map.getContainer().classList.toggle("on-pin", hovered !== null);
    /** @type {Record<string, unknown>} */
    const usable = { undo: steps?.undos.length, redo: steps?.redos.length, flag: true, select: true };
    /** @type {Record<string, unknown>} */
    const pressed = { select: selecting, flag: review.flag };
    for (const button of this.buttons) {
      const { tool } = button.dataset;
      if (tool) button.disabled = !(tool in usable ? usable[tool] : targets.length);
      if (tool && tool in pressed) button.ariaPressed = String(Boolean(pressed[tool]));
    }
  }
}

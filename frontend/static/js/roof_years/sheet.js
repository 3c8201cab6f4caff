import { element } from "../shared/dom.js";
import { keyOfRoof, partsOf, textOf, yearOf } from "./answers.js";
import { crop } from "./film.js";

/** @typedef {import("./types.js").Subject} Subject */

// Any smaller, and a change of colour on half a roof is missed.
const MIN_FRAME_PX = 78;
const MAX_FRAME_PX = 200;
// What a strip takes beside its frames. These follow the styles.
const BORDERS_PX = 12;
const CAPTION_PX = 20;
// Small frames show the roof rather than its street.
const CLOSER = 0.75;

/** Many roofs at a time, each as a small filmstrip. */
export class RoofSheet {
  container = element("div", { className: "roof-sheet", role: "group", ariaLabel: "Roofs", hidden: true });
  /** @type {Subject[]} */
  subjects = [];
  #columns = 1;

  /** @param {HTMLElement} room @param {(subject: Subject) => void} onOpen */
  constructor(room, onOpen) {
    this.room = room;
    this.onOpen = onOpen;
    new ResizeObserver(() => this.#layOut()).observe(room);
  }

  /** How many of these roofs are in view at once. @param {Subject[]} subjects */
  capacity(subjects) {
    const columns = Math.floor(this.room.clientWidth / (longest(subjects) * MIN_FRAME_PX + BORDERS_PX));
    const rows = Math.floor(this.room.clientHeight / (MIN_FRAME_PX + BORDERS_PX + CAPTION_PX));
    return Math.max(columns, 1) * Math.max(rows, 1);
  }

  /** @param {Subject[]} subjects @param {import("./types.js").SourceOf} sourceOf */
  show(subjects, sourceOf) {
    this.subjects = subjects;
    this.container.replaceChildren(...subjects.map((subject) => this.#strip(subject, sourceOf)));
    this.#layOut();
  }

  /** Moves the focus, if this is an arrow key. @param {string} key */
  step(key) {
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -this.#columns, ArrowDown: this.#columns }[key];
    const strips = [...this.container.querySelectorAll("button")];
    const at = strips.findIndex((strip) => strip.matches(":focus"));
    if (key === "Escape") strips[at]?.blur();
    if (by) strips[at < 0 ? 0 : at + by]?.focus();
    return Boolean(by);
  }

  /** As large as they can be with all in view. */
  #layOut() {
    const { clientWidth, clientHeight } = this.room;
    const [count, frames] = [this.subjects.length, longest(this.subjects)];
    /** @param {number} columns */
    const widest = (columns) => (clientWidth / columns - BORDERS_PX) / frames;
    const sides = this.subjects.map((_, at) =>
      Math.min(widest(at + 1), clientHeight / Math.ceil(count / (at + 1)) - BORDERS_PX - CAPTION_PX, MAX_FRAME_PX),
    );
    const side = Math.floor(Math.max(...sides, Math.min(MIN_FRAME_PX, widest(1))));
    this.#columns = Math.max(Math.min(Math.floor(clientWidth / (side * frames + BORDERS_PX)), count), 1);
    this.container.style.setProperty("--frame", `${side}px`);
    this.container.style.gridTemplateColumns = `repeat(${this.#columns}, max-content)`;
  }

  /** @param {Subject} subject @param {import("./types.js").SourceOf} sourceOf */
  #strip(subject, sourceOf) {
    const { roof } = subject;
    const crops = roof.frames.map((frame) => {
      const square = crop(subject, frame, roof.crop_m * CLOSER, sourceOf);
      square.title = String(yearOf(frame.date));
      return square;
    });
    const corrected = keyOfRoof(roof) !== roof.draft;
    const unchanged = partsOf(keyOfRoof(roof)).verdict === "older_than";
    const notes = [corrected && "corrected", roof.permits.length && "has a permit"].filter(Boolean);
    return element(
      "button",
      { className: `strip${unchanged && !notes.length ? "" : " notable"}`, onclick: () => this.onOpen(subject) },
      element("span", { className: "crops" }, ...crops),
      element("span", { className: "caption" }, [textOf(subject), ...notes].join(" · ")),
    );
  }
}

/** @param {Subject[]} subjects */
function longest(subjects) {
  return Math.max(1, ...subjects.map(({ roof }) => roof.frames.length));
}

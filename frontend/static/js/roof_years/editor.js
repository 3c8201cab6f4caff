import { newId } from "../review/ids.js";
import { isOnControl, keyOf } from "../review/keys.js";
import { element } from "../shared/dom.js";
import { firstSeenIn, lastOldIn, nextPermit } from "./answers.js";
import { card, shortcuts } from "./card.js";
import { filmstrip } from "./film.js";
import { Flicker } from "./flicker.js";
import { RoofSheet } from "./sheet.js";

/** @typedef {import("./types.js").Subject} Subject */

const MAX_IN_A_ROW = 6;

/**
 * @typedef {object} Host The page that the editor is on.
 * @property {HTMLElement} stage
 * @property {HTMLElement} panel
 * @property {HTMLElement} room What a sheet must fit in.
 * @property {import("./types.js").SourceOf} sourceOf
 * @property {(review: import("./types.js").YearReview, changes: import("../review/types.js").Change[]) => void} onEdit
 * @property {(subject: Subject | null) => void} onOpen A roof of the sheet was opened, or closed.
 * @property {() => void} [onMoved] A site has left its review until it is drafted anew. Without this, none can move.
 */

/** Shows one roof or a sheet of them, and turns keys and clicks into answers. */
export class YearEditor {
  editable = true;
  /** @type {Subject | null} */
  subject = null;
  #film = element("div", { className: "film", role: "group", ariaLabel: "First capture with this roof" });
  #map = element("div", { className: "map", role: "region", ariaLabel: "The roof and its surroundings" });
  #single = element("div", { className: "one-roof" }, this.#film, this.#map);

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.sheet = new RoofSheet(host.room, host.onOpen);
    host.stage.append(this.#single, this.sheet.container);
    this.flicker = new Flicker(this.#map, (place) => this.#move(place));
    host.stage.addEventListener("mousedown", keepFocus, true);
    document.addEventListener("keydown", (event) => {
      if (host.stage.checkVisibility() && this.#press(keyOf(event), event)) event.preventDefault();
    });
  }

  /** @param {Subject} subject */
  showRoof(subject) {
    const { sourceOf, panel } = this.host;
    this.#turnTo(subject);
    this.#film.replaceChildren(...filmstrip(subject, sourceOf, (frame, { shiftKey }) => this.#pick(frame, shiftKey)));
    const { length } = subject.roof.frames;
    this.#film.classList.toggle("two-rows", length > MAX_IN_A_ROW);
    this.#film.style.setProperty("--in-a-row", String(Math.ceil(length / 2)));
    const movable = subject.review.movable && Boolean(this.host.onMoved);
    this.flicker.show(subject, sourceOf, movable);
    panel.replaceChildren(
      ...card(subject, this.editable ? (answer) => this.#choose(answer) : null),
      element("p", { className: "help", hidden: !movable }, "Not on its roof? Drag the dot on the map."),
    );
  }

  /** @param {Subject[]} subjects @param {string} advice */
  showSheet(subjects, advice) {
    this.#turnTo(null);
    this.sheet.show(subjects, this.host.sourceOf);
    const years = [...new Set(subjects.flatMap(({ review }) => review.captures.map(({ year }) => year)))].sort();
    const credits = new Set(subjects.flatMap(({ review }) => review.captures.map(({ credit }) => credit)));
    const lines = [years.length ? `Left to right: ${years.join(", ")}.` : "", ...credits];
    this.host.panel.replaceChildren(
      element("p", {}, advice),
      ...lines.map((line) => element("p", { className: "help" }, line)),
    );
  }

  /** Confirms the drafts of those that have no answer yet. @param {Subject[]} subjects */
  confirm(subjects) {
    const waiting = subjects.filter(({ roof }) => !roof.answer);
    for (const review of new Set(waiting.map((subject) => subject.review))) {
      const roofs = waiting.filter((subject) => subject.review === review).map(({ roof }) => roof);
      this.host.onEdit(
        review,
        roofs.map((roof) => answered(roof, roof.draft)),
      );
    }
  }

  /** @param {Subject | null} subject */
  #turnTo(subject) {
    this.subject = subject;
    this.#single.hidden = !subject;
    this.sheet.container.hidden = Boolean(subject);
  }

  /** @param {string | null | undefined} answer */
  #choose(answer) {
    const { subject } = this;
    if (!this.editable || !subject || !answer || answer === subject.roof.answer) return;
    this.host.onEdit(subject.review, [answered(subject.roof, answer)]);
    this.showRoof(subject);
  }

  /** @param {import("../review/types.js").Place} place */
  #move(place) {
    if (!this.subject) return;
    const { review, roof } = this.subject;
    review.roofs = review.roofs.filter((other) => other !== roof);
    this.host.onEdit(review, [{ id: newId(), action: "move", pin: roof.pin, after: place }]);
    this.host.onMoved?.();
  }

  /** @param {import("./types.js").Frame | undefined} frame @param {boolean} asLastOld */
  #pick(frame, asLastOld) {
    if (frame && this.subject) this.#choose((asLastOld ? lastOldIn : firstSeenIn)(this.subject.roof, frame.date));
  }

  /** Returns whether the key was for the editor. @param {string} key @param {KeyboardEvent} event */
  #press(key, event) {
    if (!key || key.startsWith("mod+") || event.target instanceof HTMLInputElement) return false;
    if (!this.subject) return this.sheet.step(key);
    const { roof } = this.subject;
    // By the key's place, since Shift and some keyboards turn digits into other signs.
    const digit = event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
    const shortcut = shortcuts(roof).find((one) => one.key === key);
    if (key === "ArrowLeft" || key === "ArrowRight") this.flicker.step(key === "ArrowLeft" ? -1 : 1);
    else if (digit) this.#pick(roof.frames[(Number(digit) + 9) % 10], event.shiftKey);
    else if (shortcut) this.#choose(shortcut.answer);
    else if (key === "p") this.#choose(nextPermit(roof));
    else if (key === "f" || (key === " " && !isOnControl(event))) this.flicker.flick();
    else if (key === "Escape") this.host.onOpen(null);
    else return false;
    return true;
  }
}

/** A clicked button must not take the focus, or Enter would press it again instead of confirming. @param {MouseEvent} event */
function keepFocus(event) {
  if (event.target instanceof Element && event.target.closest("a, button")) event.preventDefault();
}

/** Sets the answer, and returns the change that says so. @param {import("./types.js").Roof} roof @param {string} answer */
function answered(roof, answer) {
  roof.answer = answer;
  return { id: newId(), action: "set_year", pin: roof.pin, after: { draft: roof.draft_id, answer } };
}

/** The roofs of these reviews, those that most need a look first. @param {import("./types.js").YearReview[]} reviews */
export function subjectsOf(reviews) {
  /** @param {Subject} subject */
  const calm = ({ roof }) => (roof.answer && roof.answer !== roof.draft ? 0 : roof.plain ? 2 : 1);
  const subjects = reviews.flatMap((review) => review.roofs.map((roof) => ({ review, roof })));
  return subjects.sort((a, b) => calm(a) - calm(b) || a.roof.confidence - b.roof.confidence);
}

import { subjectsOf } from "./editor.js";

/** @typedef {import("./types.js").Subject} Subject */
/** @typedef {import("../review/types.js").Screen<import("./types.js").YearReview>} Screen */

/** The way through one screen: each doubtful roof by itself, and then the rest, a sheetful at a time. */
export class Course {
  at = 0;
  /** Roofs go by their draft's id, since a refresh replaces their objects. @type {{ alone: boolean, ids: number[] }[]} */
  steps;

  /** @param {Screen} screen @param {(subjects: Subject[]) => number} capacity */
  constructor(screen, capacity) {
    this.screen = screen;
    this.signature = signatureOf(screen);
    const all = subjectsOf(screen.reviews);
    const waiting = all.filter(({ roof }) => !roof.answer);
    // A cell that was returned or taken back has all its answers, and any of them may be the wrong one.
    const whole = !waiting.length || screen.reviews.some(({ comment }) => comment);
    const alone = waiting.filter(({ roof }) => !roof.plain);
    const rest = (whole ? all : waiting).filter((subject) => !alone.includes(subject));
    const sheets = Math.ceil(rest.length / capacity(rest)) || Number(!alone.length);
    const ids = rest.map(({ roof }) => roof.draft_id);
    const each = Math.ceil(ids.length / sheets);
    this.steps = [
      ...alone.map(({ roof }) => ({ alone: true, ids: [roof.draft_id] })),
      ...Array.from({ length: sheets }, (_, at) => ({ alone: false, ids: ids.slice(at * each, (at + 1) * each) })),
    ];
  }

  /** @param {Screen} screen */
  isFor(screen) {
    return signatureOf(screen) === this.signature;
  }

  get alone() {
    return this.steps[this.at].alone;
  }

  get atEnd() {
    return this.at === this.steps.length - 1;
  }

  /** Those of the present step. */
  get subjects() {
    const byId = new Map(subjectsOf(this.screen.reviews).map((subject) => [subject.roof.draft_id, subject]));
    return this.steps[this.at].ids.flatMap((id) => byId.get(id) ?? []);
  }
}

/** @param {Screen} screen */
function signatureOf({ key, reviews }) {
  return [key, ...reviews.flatMap(({ roofs }) => roofs.map(({ draft_id }) => draft_id))].join();
}

import { subjectsOf, YearEditor } from "./editor.js";

/** @typedef {import("./types.js").YearReview} YearReview */

/**
 * Years on the approval page: every roof of the cell, corrections and reroofs first.
 * @param {{ stage: HTMLElement, panel: HTMLElement, onEdit(changes: object[]): void }} parts
 */
export function createView({ stage, panel, onEdit }) {
  /** @type {YearReview[]} */
  let shown = [];
  stage.classList.add("roofs");
  const editor = new YearEditor({
    stage,
    panel,
    room: stage,
    sourceOf: (url) => url,
    onEdit: (_, changes) => onEdit(changes),
    onOpen: (subject) => (subject ? editor.showRoof(subject) : showAll()),
  });

  function showAll() {
    const subjects = subjectsOf(shown);
    const corrected = subjects.filter(({ roof }) => roof.answer && roof.answer !== roof.draft).length;
    editor.showSheet(
      subjects,
      `Corrected: ${corrected} of ${subjects.length}. Click a roof to open it, and press Esc to come back.`,
    );
  }

  return {
    /** @param {YearReview} review */
    pictures: ({ captures }) => captures.map(({ url }) => url),
    /** @param {YearReview} review @param {{ editable: boolean }} options */
    show(review, { editable }) {
      [shown, editor.editable] = [[review], editable];
      if (review.roofs.length === 1) editor.showRoof({ review, roof: review.roofs[0] });
      else showAll();
    },
  };
}

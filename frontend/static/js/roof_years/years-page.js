import { wireAdjustments } from "../review/adjust.js";
import { openDesk } from "../review/desk.js";
import { keyOf } from "../review/keys.js";
import { byId } from "../shared/dom.js";
import { Course } from "./course.js";
import { YearEditor } from "./editor.js";

// The server stops adding cells to a sheet once it has enough roofs.
const SHEET_CELLS = 24;

/** @type {Course | null} */
let course = null;
/** The draft of a sheet's roof that has been opened for a closer look. @type {number | undefined} */
let openedId;

const editor = new YearEditor({
  stage: byId("roofs"),
  panel: byId("roof-panel"),
  room: byId("stage"),
  sourceOf: (url) => session.pictureUrl(url),
  onEdit: (review, changes) => session.record(review, changes),
  onOpen(subject) {
    openedId = subject?.roof.draft_id;
    render();
  },
  onMoved() {
    if (session.current) begin(session.current);
    render();
  },
});
wireAdjustments();
byId("previous").addEventListener("click", goBack);
document.addEventListener("keydown", (event) => keyOf(event) === "Backspace" && goBack());

/** @type {import("../review/session.js").Session<import("./types.js").YearReview>} */
const session = await openDesk({
  pictures: ({ captures }) => captures.map(({ url }) => url),
  sheetSize: () => SHEET_CELLS,
  show(screen) {
    if (!course?.isFor(screen)) begin(screen);
    render();
  },
  submit: goOn,
});

/** @param {import("./course.js").Screen} screen */
function begin(screen) {
  course = new Course(screen, (subjects) => editor.sheet.capacity(subjects));
  openedId = undefined;
}

function goOn() {
  if (!course || !session.current) return;
  const seen = session.submittable;
  const shown = editor.subject ? [editor.subject] : course.subjects;
  editor.confirm(shown.filter(({ review }) => seen.includes(review)));
  if (openedId) openedId = undefined;
  else if (!course.atEnd) course.at += 1;
  else if (seen.every(({ roofs }) => roofs.every(({ answer }) => answer))) return session.submit();
  // Some pictures came only after their roofs had gone by.
  else begin(session.current);
  render();
}

function goBack() {
  if (!course || !session.current) return;
  if (!openedId) course.at = Math.max(course.at - 1, 0);
  openedId = undefined;
  render();
}

function render() {
  if (!course) return;
  const { subjects, alone, at, atEnd, steps } = course;
  const opened = subjects.find(({ roof }) => roof.draft_id === openedId);
  const single = alone ? subjects[0] : opened;
  if (single) editor.showRoof(single);
  else editor.showSheet(subjects, adviceFor(subjects));
  const confirm = subjects.length > 1 && !opened ? `Confirm ${subjects.length}` : "Confirm";
  byId("submit-label").textContent = atEnd && !opened ? `${confirm}, submit` : confirm;
  byId("step").textContent = `Step ${at + 1} of ${steps.length}`;
  byId("previous", HTMLButtonElement).disabled = at === 0 && !opened;
}

/** @param {import("./types.js").Subject[]} subjects */
function adviceFor(subjects) {
  if (!subjects.length) return "No roof waits here. A site that was moved comes back with its new draft.";
  if (subjects.every(({ roof }) => roof.answer)) return "These have their answers. Open a roof to change its year.";
  return "The draft found no reroof here. Open any roof that changes, then confirm them all.";
}

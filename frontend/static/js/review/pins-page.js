import { byId } from "../shared/dom.js";
import { openDesk } from "./desk.js";
import { keyOf } from "./keys.js";
import { PinEditor } from "./pin-editor.js";
import { Sheet } from "./sheet.js";
import { Tools } from "./tools.js";

/** @typedef {import("./types.js").PinReview} PinReview */

/** The cell of a sheet that has been opened for a closer look. @type {PinReview | null} */
let opened = null;
/** What the stage shows. @type {unknown} */
let staged = null;

export const editor = new PinEditor(byId("map"), {
  onEdit: (changes) => editor.review && session.record(editor.review, changes),
});
const sheet = new Sheet(byId("sheet"), byId("stage"), open);

// Ahead of the tools, for which Escape first clears the selection.
document.addEventListener("keydown", (event) => {
  if (keyOf(event) === "Escape" && opened && !editor.selection.size) open(null);
});
new Tools(editor);
document.addEventListener("close", focusStage, { capture: true });

/** @type {import("./session.js").Session<PinReview>} */
export const session = await openDesk({
  pictures: (review, onSheet) => [(onSheet ? review.small_picture : review.picture).url],
  sheetSize: () => sheet.capacity,
  show,
  submit() {
    editor.drop();
    if (opened) open(null);
    else session.submit();
  },
});

/** @param {PinReview | null} review */
function open(review) {
  opened = review;
  if (session.current) show(session.current);
}

/** @param {import("./types.js").Screen<PinReview>} screen */
function show(screen) {
  if (opened && !screen.reviews.includes(opened)) opened = null;
  const review = screen.sheet ? opened : screen.reviews[0];
  byId("map").hidden = byId("cell-tools").hidden = !review;
  byId("sheet").hidden = byId("sheet-advice").hidden = Boolean(review);
  byId("submit-label").textContent = opened ? "Back to the sheet" : review ? "Accept and submit" : "Confirm them all";
  if (review) showCell(review);
  else sheet.show(screen.reviews, session.pictures);
  if (opened) session.pictures.load(opened.picture.url).then(() => opened && showCell(opened));
  if (staged !== (review ?? screen) || document.activeElement === document.body) focusStage();
  staged = review ?? screen;
}

function focusStage() {
  byId(byId("map").hidden ? "sheet" : "map").focus({ preventScroll: true, focusVisible: false });
}

/** A cell opened from a sheet shows its small picture until the large one has come. @param {PinReview} review */
function showCell(review) {
  const pictures = [review.picture, review.small_picture].flatMap(({ url, box }) => {
    const loaded = session.pictureUrl(url);
    return loaded ? { url: loaded, box } : [];
  });
  editor.show(review, pictures[0] ?? null, neighboursOf(review));
}

/** The server's, but for the cells that this page has and so knows better. @param {PinReview} review */
function neighboursOf(review) {
  const [west, south, east, north] = review.picture.box;
  const others = session.screens.all.flatMap(({ reviews }) => reviews).filter((other) => other !== review);
  const known = others.flatMap(({ pins }) => pins);
  const knownIds = new Set(known.map(({ id }) => id));
  const near = known.filter(
    ({ lon, lat, deleted }) => !deleted && lon > west && lon < east && lat > south && lat < north,
  );
  return [...review.neighbours.filter(({ id }) => !knownIds.has(id)), ...near];
}

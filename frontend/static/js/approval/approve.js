import { isOnControl, keyOf } from "../review/keys.js";
import { Store } from "../review/store.js";
import { attempt, byId, pageData, say } from "../shared/dom.js";
import { number } from "../shared/format.js";
import { showClashes, showFacts } from "./facts.js";
import { Outbox } from "./outbox.js";
import { Queue } from "./queue.js";

/**
 * What a kind of review brings to this page. Its module exports `createView(parts: ViewParts): View`.
 * @typedef {{stage: HTMLElement, panel: HTMLElement, onEdit(changes: object[]): void}} ViewParts
 * @typedef {{pictures(review: any): string[], show(review: any, options: {editable: boolean}): void}} View
 */

// A cell that was on screen for less than this was not looked at.
const GLANCE_MS = 300;
/** @type {Record<string, string>} */
const KEYS = { Enter: "approve", r: "return", x: "skip", b: "back", "?": "show-help" };

/** @type {{projectId: number, kind: string, reviewId: number | null, key: string}} */
const { projectId, kind, reviewId, key: storeKey } = pageData("desk");
const [problem, refusal, dialog] = [byId("problem"), byId("refused"), byId("comment-dialog", HTMLDialogElement)];
const comment = byId("comment", HTMLTextAreaElement);

/** @type {any} */
let current = null;
/** The cell on screen, which stays there while the next one loads. */
let shownId = 0;
let shownAt = 0;
let busy = false;
/** The cells that were left, for going back. @type {{id: number, approved: boolean}[]} */
const trail = [];

const outbox = new Outbox(await Store.open(`roofpin-${storeKey}-approving-${kind}`), {
  onStatus(text, state) {
    byId("saved").textContent = text;
    byId("saved").dataset.state = state;
  },
  onRefused(id, reason) {
    const shown = current?.id === id;
    say(refusal, `Not saved. ${reason}${shown || reviewId ? "" : " If that cell still waits, it comes next."}`);
    if (reviewId && id !== reviewId) return;
    queue.putBack(id, { inAnyState: Boolean(reviewId) });
    if (shown || !current) showNext();
  },
});
const { createView } = await import(byId("stage").dataset.view ?? "");
/** @type {View} */
const view = createView({
  stage: byId("stage"),
  panel: byId("view-panel"),
  onEdit: (/** @type {object[]} */ edits) => outbox.send(shownId, "fixes", { edits }),
});
const query = new URLSearchParams(location.search);
query.set("kind", kind);
const queue = new Queue(reviewId ? null : `/api/projects/${projectId}/approvals/?${query}`, (review) =>
  view.pictures(review),
);

/** @param {boolean} [afterSaving] For a cell that this page has just changed. */
async function showNext(afterSaving = false) {
  if (busy) return;
  [busy, current] = [true, null];
  byId("side").dataset.review = "";
  await attempt(problem, async () => {
    if (afterSaving) await outbox.emptied();
    const review = await queue.next();
    // The end is not announced while a verdict may still be refused.
    if (!review) await outbox.emptied();
    show(review ?? (await queue.next()));
  });
  byId("retry").hidden = problem.hidden;
  if (!problem.hidden) byId("cell").hidden = byId("stage").hidden = true;
  byId("skip", HTMLButtonElement).disabled = !byId("finished").hidden;
  busy = false;
}

/** @param {any} review */
function show(review) {
  [current, shownAt, shownId] = [review, performance.now(), review?.id];
  byId("finished").hidden = Boolean(review);
  byId("cell").hidden = byId("stage").hidden = !review;
  byId("back", HTMLButtonElement).disabled = !trail.length;
  byId("left").textContent = reviewId || !review ? "" : `${number(queue.length + 1)} left`;
  if (!review) return;
  showFacts(review);
  showClashes(review, (clash, apply) => changeAndStay(`clashes/${clash.id}`, { apply }));
  view.show(review, { editable: review.state === "submitted" });
  byId("side").dataset.review = review.id;
}

/** @param {string} verb @param {object} body */
function changeAndStay(verb, body) {
  if (!current) return;
  outbox.send(current.id, verb, body);
  queue.putBack(current.id);
  showNext(true);
}

/** @param {string} verb @param {object} body */
function decide(verb, body) {
  if (!current) return;
  say(refusal, "");
  if (reviewId) return changeAndStay(verb, body);
  outbox.send(current.id, verb, body);
  trail.push({ id: current.id, approved: verb === "approve" });
  showNext();
}

function skip() {
  if (busy) return;
  if (current) trail.push({ id: current.id, approved: false });
  else queue.dropFirst();
  showNext();
}

/** Going back to a cell that was just approved takes the approval back. */
function goBack() {
  const last = busy ? null : trail.pop();
  if (!last) return;
  if (last.approved) outbox.send(last.id, "withdraw", {});
  if (current) queue.putBack(current.id);
  queue.putBack(last.id);
  showNext(true);
}

/** @param {"return" | "reopen"} verb @param {string} title */
function askForComment(verb, title) {
  if (!current) return;
  byId("comment-title").textContent = title;
  Object.assign(byId("send", HTMLButtonElement), { value: verb, textContent: verb === "return" ? "Return" : "Reopen" });
  comment.required = verb === "return";
  dialog.showModal();
  // The last comment stays, as the same fault tends to repeat. Typing replaces it.
  comment.select();
}

/** @type {Record<string, () => void>} */
const actions = {
  approve: () => decide("approve", { opened: performance.now() - shownAt >= GLANCE_MS, version: current?.version }),
  return: () => askForComment("return", `Return to ${current?.reviewer}`),
  reopen: () => askForComment("reopen", "Reopen for anyone to review"),
  withdraw: () => changeAndStay("withdraw", {}),
  skip,
  back: goBack,
  retry: () => showNext(),
  "show-help": () => byId("help", HTMLDialogElement).showModal(),
  cancel: () => dialog.close(),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);

// A clicked button must not take the focus, or Enter would press it again instead of approving.
byId("side").addEventListener("mousedown", (event) => {
  if (event.target instanceof Element && event.target.closest(":is(button, summary):not(dialog *)"))
    event.preventDefault();
});
dialog.addEventListener("submit", () => decide(byId("send", HTMLButtonElement).value, { comment: comment.value }));
comment.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  byId("send").click();
});
addEventListener("keydown", (event) => {
  const key = keyOf(event);
  const id = key === "r" && event.shiftKey ? "reopen" : KEYS[key];
  if (!id || !byId(id).offsetParent || (key === "Enter" && isOnControl(event))) return;
  event.preventDefault();
  // A key that is held down must not approve cell after cell unseen.
  if (!event.repeat) byId(id).click();
});

if (reviewId) queue.putBack(reviewId);
await outbox.restore();
showNext(true);

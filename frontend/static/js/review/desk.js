import { byId, pageData, say } from "../shared/dom.js";
import { number } from "../shared/format.js";
import { isOnControl, keyOf } from "./keys.js";
import { keepPageOffline } from "./offline.js";
import { Session } from "./session.js";
import { Store } from "./store.js";
import { showSubmissions } from "./submissions.js";

/** @typedef {import("./types.js").Review} Review */

const TROUBLES = {
  offline: "No connection",
  login: "Your login has expired",
  refused: "The server refused",
};

/**
 * Runs review/session.html for one kind of review. `page.show` is first called after this has resolved.
 * @template {Review} R
 * @param {import("./session.js").Page<R> & { submit?(): void }} page `submit` takes over the main button and Enter.
 */
export async function openDesk(page) {
  const settings = pageData("session");
  const name = `roofpin-${settings.key}-${settings.kind}`;
  const onNotice = (/** @type {string} */ text) => {
    byId("notice-text").textContent = text;
    byId("notice").hidden = false;
  };
  /** @type {Session<R>} */
  const session = new Session(settings, await Store.open(name), page, { onChange: () => render(session), onNotice });
  wire({
    submit: () => (page.submit ? page.submit() : session.submit()),
    "take-back": () => session.takeBack(),
    skip: () => session.skip(),
    finish: () => session.finish(),
    resume: () => location.reload(),
    "show-help": () => byId("help", HTMLDialogElement).showModal(),
    "show-submissions": () => showSubmissions(session),
    "dismiss-notice": () => byId("notice").toggleAttribute("hidden"),
  });
  yieldToNewerTab(name, session);
  addEventListener("beforeunload", (event) => {
    if (session.store.failed && session.outbox.entries.length) event.preventDefault();
  });
  greet(name);
  session.start().then(keepPageOffline);
  return session;
}

/** @param {Record<string, () => void>} buttons */
function wire(buttons) {
  for (const [id, press] of Object.entries(buttons)) byId(id).addEventListener("click", press);
  // A clicked button must not take the focus, or Enter would press it again instead of submitting.
  byId("side").addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button:not(dialog *)")) event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    const id = { Enter: "submit", b: "take-back", "?": "show-help" }[keyOf(event)];
    if (!id || (id === "submit" && isOnControl(event))) return;
    event.preventDefault();
    // A key that is held down must not submit cell after cell unseen.
    if (!event.repeat) byId(id).click();
  });
}

/** Tabs share one store, so only the newest works. @template {Review} R @param {string} name @param {Session<R>} session */
function yieldToNewerTab(name, session) {
  const channel = new BroadcastChannel(name);
  channel.postMessage("opened");
  channel.onmessage = () => {
    session.pause();
    session.store.database = null;
    const dialog = byId("elsewhere", HTMLDialogElement);
    dialog.onclose = () => location.reload();
    dialog.showModal();
  };
}

/** Shows the guide on a first visit, and again when the project's instructions have changed. @param {string} name */
function greet(name) {
  const dialog = byId("guide", HTMLDialogElement);
  const instructions = byId("instructions").textContent ?? "";
  dialog.addEventListener("close", () => localStorage.setItem(name, instructions));
  byId("show-guide").addEventListener("click", () => dialog.showModal());
  if (localStorage.getItem(name) !== instructions) dialog.showModal();
}

/** @template {Review} R @param {Session<R>} session */
function render(session) {
  const { current, screens, link } = session;
  const review = current?.reviews[0];
  const waiting = !current && !session.paused;
  renderSaved(session);
  byId("work").hidden = byId("controls").hidden = !current;
  byId("loading").hidden = !waiting || session.drained || link.trouble !== "";
  byId("cut-off").hidden = !waiting || link.trouble === "";
  byId("all-done").hidden = !waiting || !session.drained || link.trouble !== "";
  byId("finished").hidden = !session.paused || Boolean(current);
  byId("place").textContent = review?.area ?? "Review";
  byId("tile").textContent = !current ? "" : current.sheet ? `${current.reviews.length} cells` : `Cell ${review?.tile}`;
  say(byId("comment"), review?.comment ? `Ops say: ${review.comment}` : "");
  const urls = current?.reviews.flatMap((one) => session.page.pictures(one, current.sheet)) ?? [];
  byId("no-picture").hidden = !urls.some((url) => session.pictures.failed.has(url));
  byId("picture-coming").hidden = !current || session.submittable.length > 0 || !byId("no-picture").hidden;
  byId("submit", HTMLButtonElement).disabled = !session.submittable.length;
  byId("take-back", HTMLButtonElement).disabled = !screens.behind.length || session.paused;
  byId("skip").hidden = byId("finish").hidden = !current;
}

/** @template {Review} R @param {Session<R>} session */
function renderSaved({ outbox, link, store }) {
  const unsent = outbox.entries.length;
  const edits = `${number(unsent)} ${unsent === 1 ? "edit" : "edits"}`;
  const kept = store.failed ? `Keep this tab open: ${edits} not stored.` : `${edits} kept on this device.`;
  const reason = link.trouble === "refused" ? ` ${link.reason}` : "";
  const saved = byId("saved");
  if (link.trouble) saved.textContent = `${TROUBLES[link.trouble]}.${reason} ${unsent ? kept : "Nothing is unsaved."}`;
  else saved.textContent = unsent ? "Saving…" : "All saved";
  saved.dataset.state = link.trouble ? "trouble" : unsent ? "saving" : "saved";
  byId("log-in").hidden = link.trouble !== "login";
}

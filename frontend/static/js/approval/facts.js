import { byId, element } from "../shared/dom.js";

/** @typedef {{at: string | null, who: string, what: string}} Happening */
/** @typedef {Happening & {id: string, action: string}} Clash */

/** @type {Record<string, string>} */
const TONES = { approved: "success", returned: "error", in_review: "warning" };
const OF_STATE = ["submit", "take_back"];

/** Fills the parts of the panel that every kind of review has. @param {any} review */
export function showFacts(review) {
  const submitted = review.state === "submitted";
  byId("area").textContent = review.area;
  byId("reviewer").textContent = review.reviewer && `Reviewed by ${review.reviewer}`;
  byId("area").title = `Cell ${review.tile}`;
  byId("state").textContent = review.state.replace("_", " ");
  byId("state").className = `badge ${TONES[review.state] ?? ""}`;
  byId("own").hidden = !submitted || review.may_approve;
  byId("concerns").replaceChildren(
    ...review.concerns.map((/** @type {string} */ text) => element("p", { className: "notice warning" }, text)),
  );
  byId("history").replaceChildren(...review.history.map(happening));
  byId("approve").hidden = !submitted || !review.may_approve;
  byId("return").hidden = !submitted;
  byId("withdraw").hidden = review.state !== "approved";
  byId("reopen").hidden = ["open", "in_review"].includes(review.state);
}

/** @param {any} review @param {(clash: Clash, apply: boolean) => void} settle */
export function showClashes(review, settle) {
  const notices = review.clashes.map((/** @type {Clash} */ clash) => {
    const hidden = review.state !== "submitted" || OF_STATE.includes(clash.action);
    return element(
      "div",
      { className: "notice warning row" },
      element("span", {}, `Too late to be applied, from ${clash.who}: ${clash.what}`),
      element("button", { hidden, onclick: () => settle(clash, true) }, "Apply"),
      element("button", { onclick: () => settle(clash, false) }, "Dismiss"),
    );
  });
  byId("clashes").replaceChildren(...notices);
}

/** @param {Happening} event */
export function happening({ at, who, what }) {
  const when = at && new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  return element("li", {}, what, element("div", { className: "help" }, [who, when].filter(Boolean).join(", ")));
}

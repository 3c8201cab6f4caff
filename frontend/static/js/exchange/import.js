import { api } from "../shared/api.js";
import { attempt, byId, pageData, say, showFigures } from "../shared/dom.js";
import { number } from "../shared/format.js";
import { showRows } from "./rows.js";

/**
 * @typedef {object} Import
 * @property {string} stage
 * @property {string} state
 * @property {boolean} busy
 * @property {string} error
 * @property {number} row_count
 * @property {number} skipped_count
 * @property {number} pins
 * @property {number} cells
 * @property {number} waiting
 * @property {string[][]} clashes
 */

const POLL_MS = 1000;
const url = `/api/imports/${pageData("import-page").importId}/`;
const problem = byId("problem");

async function poll() {
  let busy = true;
  await attempt(problem, async () => {
    /** @type {Import} */
    const imported = await api(url);
    show(imported);
    busy = imported.busy;
  });
  if (busy) setTimeout(poll, POLL_MS);
}

/** @param {Import} imported */
function show(imported) {
  const { stage, busy, error, cells, clashes } = imported;
  const [label, tone] = badge(imported);
  Object.assign(byId("state"), { textContent: label, className: `badge ${tone}` });
  showFigures(byId("figures"), {
    Rows: number(imported.row_count),
    "Pins made": imported.pins && number(imported.pins),
    "Cells changed": cells && number(cells),
    Waiting: imported.waiting && number(imported.waiting),
    Skipped: imported.skipped_count && number(imported.skipped_count),
  });
  say(byId("failure"), error);
  say(byId("outcome"), busy || error ? "" : outcome(imported));
  showRows(byId("clashes"), clashes);
  byId("clash-card").hidden = !clashes.length;
  byId("next").hidden = busy || stage !== "stored";
  byId("undo").hidden = busy || (stage === "undone" && !cells && !error);
  if (!busy) document.getElementById("no-worker")?.remove();
}

/** @param {Import} imported */
function badge({ stage, state, busy }) {
  if (state === "failed") return ["Failed", "error"];
  if (stage === "undone") return [busy ? "Undoing" : "Undone", ""];
  return busy ? ["Importing", ""] : ["Imported", "success"];
}

/** @param {Import} imported */
function outcome({ stage, cells, waiting }) {
  if (stage === "undone") {
    return cells
      ? `Cells left as they are, because people have worked in them or approved them since: ${number(cells)}.`
      : "Everything that this import did has been taken back.";
  }
  return waiting
    ? "Some pins wait: for a job to draft their land, or for a contractor to finish their cell. They will be filed by themselves."
    : "";
}

byId("undo").addEventListener("click", () => {
  if (confirm("Take back everything that this import did?")) attempt(problem, () => api(`${url}undo/`, {}).then(poll));
});
poll();

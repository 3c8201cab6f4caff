import { byId, element, showFigures } from "../shared/dom.js";
import { number } from "../shared/format.js";
import { legendItem, showRows } from "./rows.js";

/**
 * @typedef {{where: string, action: string, before: number[] | null, after: number[] | null, clash: string}} Correction
 * @typedef {object} Preview
 * @property {import("./question.js").Question | null} question
 * @property {number[] | null} offset_m
 * @property {number} rows
 * @property {{name: string, attributes: Record<string, unknown>} | null} first
 * @property {Record<string, number>} counts
 * @property {{lon: number[], lat: number[]}} dots
 * @property {{where: string, reason: string}[]} skipped
 * @property {number} skipped_count
 * @property {Correction[]} corrections
 */

/** @type {Record<string, string>} */
const FIGURES = {
  new: "New roofs",
  replaces: "Replace drafts",
  joins: "Pinned already",
  held: "Cell in use",
  uncovered: "Not drafted",
  matched: "Near a pin",
  unmatched: "Near no pin",
};
/** @type {Record<string, L.CircleMarkerOptions & {label: string, color: string}>} */
const CHANGES = {
  move: { label: "Moved", color: "#4aa3ff", radius: 7, fillOpacity: 1 },
  add: { label: "Added", color: "#3ddbb4", radius: 7, fillOpacity: 0.3 },
  delete: { label: "Deleted", color: "#ff6b5e", radius: 9, fillOpacity: 0 },
  clash: { label: "Clashes", color: "#ff4fd8", radius: 13, fillOpacity: 0, dashArray: "4 5" },
};
const SKIPPED_SHOWN = 20;

/** @type {Preview} */
export const NOTHING = {
  question: null,
  offset_m: null,
  rows: 0,
  first: null,
  counts: {},
  dots: { lon: [], lat: [] },
  skipped: [],
  skipped_count: 0,
  corrections: [],
};

/** Fills the panel. @param {Preview} preview @param {string} purpose */
export function showFindings(preview, purpose) {
  const { counts, first } = preview;
  const waitingSites = purpose === "sites" ? { uncovered: "New land" } : {};
  const figures = Object.entries({ ...FIGURES, ...waitingSites }).map(([key, label]) => [label, counted(counts[key])]);
  showFigures(byId("figures"), {
    [purpose === "corrections" ? "Corrections" : "Rows read"]: counted(preview.rows),
    Skipped: counted(preview.skipped_count),
    ...Object.fromEntries(figures),
  });
  const changes = Object.entries(CHANGES).filter(([key]) => counts[key]);
  byId("legend").replaceChildren(
    ...changes.map(([key, { color, label }]) => legendItem(color, `${label}: ${number(counts[key])}`)),
  );
  byId("notes").replaceChildren(
    ...notes(preview, purpose).map((text) => element("p", { className: "notice warning" }, text)),
  );
  showList(
    "skipped",
    "skipped-list",
    preview.skipped.slice(0, SKIPPED_SHOWN).map(({ where, reason }) => [where, reason]),
  );
  const clashes = preview.corrections.filter(({ clash }) => clash);
  showList(
    "clashes",
    "clash-list",
    clashes.map(({ where, action, clash }) => [`${action}, ${where}`, clash]),
  );
  showList("first", "first-list", first ? [["name", first.name], ...Object.entries(first.attributes)] : []);
}

/** @param {Correction[]} corrections @returns {L.Layer[]} */
export function drawnCorrections(corrections) {
  return corrections.flatMap(({ action, before, after, clash }) => {
    const ends = [before, after].flatMap((end) => (end ? [L.latLng(end[1], end[0])] : []));
    const style = CHANGES[clash ? "clash" : action];
    const marker = L.circleMarker(ends[ends.length - 1], style).bindTooltip(clash || style.label);
    return [L.polyline(ends, { color: style.color, weight: 2, interactive: false }), marker];
  });
}

/** @param {Preview} preview @param {string} purpose */
function notes({ counts, rows, dots }, purpose) {
  return [
    counts.uncovered &&
      purpose !== "sites" &&
      "Pins on land that no job has drafted wait, and are filed when one does.",
    counts.reopened_cells &&
      `Submitted or approved cells that gain a pin, and so go back to review: ${number(counts.reopened_cells)}.`,
    purpose === "corrections" && dots.lon.length && !rows && "The file holds no change that can be applied.",
  ].filter((text) => typeof text === "string");
}

/** @param {string} bodyId @param {string} listId @param {unknown[][]} rows */
function showList(bodyId, listId, rows) {
  showRows(byId(bodyId), rows);
  byId(listId).hidden = !rows.length;
}

/** @param {number | undefined} count */
function counted(count) {
  return count ? number(count) : 0;
}

import { answerOf, api } from "../shared/api.js";
import { attempt, byId, element, pageData, say, showFigures } from "../shared/dom.js";
import { area, duration, number } from "../shared/format.js";
import { asHtml, createMap, keptImagery, MAX_ZOOM } from "../shared/map.js";
import { Dots } from "./dots.js";

/**
 * @typedef {object} Job
 * @property {string} state
 * @property {number} percent
 * @property {Record<string, number>} blocks
 * @property {Record<string, number>} km2
 * @property {number} pins
 * @property {boolean} can_retry
 * @property {{error: string, state: string, blocks: number}[]} faults
 * @property {number} seconds_left
 * @property {number} workers
 */

/** @type {Record<string, {label: string, color: string, fillOpacity: number, badge?: string, dashArray?: string}>} */
const STATES = {
  done: { label: "Drafted", color: "#3ddbb4", fillOpacity: 0, badge: "success" },
  running: { label: "Drafting", color: "#ffd84d", fillOpacity: 0.3 },
  pending: { label: "Waiting", color: "#aab4b2", fillOpacity: 0.15 },
  missing: { label: "No imagery", color: "#b48cf2", fillOpacity: 0.3, badge: "warning", dashArray: "2 4" },
  failed: { label: "Failed", color: "#ff6b5e", fillOpacity: 0.4, badge: "error" },
  cancelled: { label: "Cancelled", color: "#7d8b88", fillOpacity: 0.3, dashArray: "8 6" },
};
const POLL_MS = 1000;
const PICTURES_MS = 5000;
const WORLD = L.latLngBounds([-85, -180], [85, 180]);

const { jobId, projectId, credit } = pageData("job-page");
const url = `/api/jobs/${jobId}/`;
const problem = byId("problem");
const map = createMap(byId("map"));
const imagery = keptImagery(projectId, { attribution: asHtml(credit) });
const dots = new Dots({ maxZoom: MAX_ZOOM, pane: "overlayPane" }).addTo(map);
const blocks = L.geoJSON(undefined, {
  style: (feature) => ({ weight: 1, interactive: false, ...STATES[feature?.properties.state] }),
}).addTo(map);

const shown = { blocks: "", done: 0, picturesAt: 0, pins: /** @type {L.LatLngBounds | null} */ (null) };
const firstPins = showPins(WORLD);
let timer = 0;

async function poll() {
  let running = true;
  await attempt(problem, async () => {
    /** @type {Job} */
    const job = await api(url);
    showPanel(job);
    await showMap(job);
    running = job.state === "running";
  });
  clearTimeout(timer);
  if (running) timer = setTimeout(poll, POLL_MS);
}

/** @param {Job} job */
function showPanel(job) {
  const running = job.state === "running";
  const { label, badge = "" } = STATES[job.state];
  Object.assign(byId("state"), { textContent: label, className: `badge ${badge}` });
  byId("progress", HTMLProgressElement).value = job.percent;
  showFigures(byId("figures"), {
    "Pins drafted": number(job.pins),
    "Land drafted": area(job.km2.done ?? 0),
    "Time left": running && job.workers && duration(job.seconds_left + 1),
  });
  const present = Object.keys(STATES).filter((state) => job.blocks[state]);
  byId("legend").replaceChildren(...present.map((state) => legendItem(state, job.blocks[state])));
  byId("faults").replaceChildren(...job.faults.map(faultNotice));
  const gap = job.km2.missing;
  say(
    byId("missing"),
    gap ? `${area(gap)} has no imagery, and exports will say so. Retry, or cover it from another source.` : "",
  );
  byId("no-worker").hidden = !running || job.workers > 0;
  byId("start-review").hidden = !job.blocks.done;
  byId("retry").hidden = running || !job.can_retry;
  byId("cancel").hidden = !running;
}

/** @param {string} state @param {number} count */
function legendItem(state, count) {
  const swatch = element("span", { className: "swatch" });
  swatch.style.background = STATES[state].color;
  return element("li", {}, swatch, `${STATES[state].label}: ${blockCount(count)}`);
}

/** @param {Job["faults"][number]} fault */
function faultNotice({ error, state, blocks }) {
  const [tone, fate] = state === "failed" ? ["error", "failed"] : ["warning", "will be tried again"];
  return element("p", { className: `notice ${tone}` }, `${blockCount(blocks)} ${fate}: ${error}`);
}

/** @param {number} count */
function blockCount(count) {
  return `${number(count)} ${count === 1 ? "block" : "blocks"}`;
}

/** @param {Job} job */
async function showMap(job) {
  const [counts, first] = [JSON.stringify(job.blocks), !shown.blocks];
  if (counts !== shown.blocks) {
    const land = await api(`${url}blocks/`);
    blocks.clearLayers();
    blocks.addData(land);
    if (!land.features.length) return;
    if (first) map.fitBounds(blocks.getBounds(), { padding: [24, 24] }).on("moveend", showPinsInView);
    shown.blocks = counts;
  }
  const due = job.state !== "running" || Date.now() - shown.picturesAt > PICTURES_MS;
  if (due && job.blocks.done > shown.done) {
    await (first ? firstPins : showPins(map.getBounds().pad(0.5)));
    imagery.redraw().addTo(map);
    Object.assign(shown, { done: job.blocks.done, picturesAt: Date.now() });
  }
}

function showPinsInView() {
  if (!shown.pins?.contains(map.getBounds())) showPins(map.getBounds().pad(0.5));
}

/** @param {L.LatLngBounds} bounds */
function showPins(bounds) {
  const box = WORLD.contains(bounds) && !WORLD.equals(bounds) ? `?bbox=${bounds.toBBoxString()}` : "";
  return attempt(problem, async () => {
    // A plain fetch, since only that can use what the page has preloaded.
    const positions = await answerOf(await fetch(`${url}pins/${box}`));
    dots.show(positions);
    shown.pins = positions.complete ? bounds : null;
    byId("map").dataset.pins = positions.lon.length;
  });
}

for (const action of ["cancel", "retry"]) {
  byId(action).addEventListener("click", () => attempt(problem, () => api(`${url}${action}/`, {}).then(poll)));
}
poll();

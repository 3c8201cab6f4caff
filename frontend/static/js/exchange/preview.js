import { api } from "../shared/api.js";
import { attempt, byId, pageData } from "../shared/dom.js";
import { asHtml, keptImagery, MAX_ZOOM } from "../shared/map.js";
import { createOverview } from "../shared/overview.js";
import { sketchPolygon } from "../shared/sketch.js";
import { drawnCorrections, NOTHING, showFindings } from "./findings.js";
import { PinSet } from "./pin_set.js";
import { ask } from "./question.js";

// A file this small is read again after each drag, to count its matches anew.
const QUICK_ROWS = 20_000;

const page = pageData("preview-page");
const url = `/api/imports/${page.importId}/`;
const [purpose, backdrop, complete] = ["purpose", "backdrop", "complete"].map((id) => byId(id, HTMLSelectElement));
const shiftInputs = ["east", "north"].map((id) => byId(id, HTMLInputElement));
const [question, store, problem] = [
  byId("question", HTMLFormElement),
  byId("store", HTMLButtonElement),
  byId("problem"),
];
const map = createOverview(byId("map"));
const [imagery, changes, drawn] = [L.layerGroup(), L.layerGroup(), L.geoJSON()].map((layer) => layer.addTo(map));
const pins = new PinSet(map, (east_m, north_m) => {
  const [east, north] = shift();
  setShift([east + east_m, north + north_m]);
  setDragging(false);
  onShift();
});
/** @type {Record<string, string>} */
let answers = page.answers;
/** @type {import("geojson").Geometry | null} */
let completeLand = null;
let [latest, rows, fitted] = [0, 0, false];

function shift() {
  return shiftInputs.map((input) => (purpose.value === "corrections" ? 0 : Number(input.value)));
}

/** @param {number[]} metres */
function setShift(metres) {
  shiftInputs.forEach((input, index) => {
    input.value = Math.max(-page.maxShiftM, Math.min(page.maxShiftM, metres[index])).toFixed(1);
  });
}

function onShift() {
  setShift(shift());
  pins.show(shift());
  byId("offset").hidden = true;
  if (rows <= QUICK_ROWS) read();
}

/** @param {boolean} on */
function setDragging(on) {
  pins.draggable = on;
  byId("shift").ariaPressed = String(on);
}

async function read() {
  const [turn, [east_m, north_m]] = [++latest, shift()];
  for (const part of document.querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-for")?.includes(purpose.value));
  }
  [byId("reading").hidden, question.hidden, store.disabled] = [false, true, true];
  byId("forget").hidden = !Object.values(answers).some(Boolean);
  let preview = NOTHING;
  await attempt(problem, async () => {
    preview = await api(`${url}preview/`, { purpose: purpose.value, answers, east_m, north_m });
  });
  if (turn !== latest) return;
  pins.load(preview.dots, [east_m, north_m]);
  show(preview);
}

/** @param {import("./findings.js").Preview} preview */
function show(preview) {
  rows = preview.rows;
  if (preview.question) ask(question, preview.question);
  [byId("reading").hidden, store.disabled] = [true, !rows];
  showFindings(preview, purpose.value);
  offerShift(preview.offset_m);
  pins.show(shift());
  changes.clearLayers();
  for (const layer of drawnCorrections(preview.corrections)) changes.addLayer(layer);
  if (fitted || !preview.dots.lon.length) return;
  map.fitBounds(pins.bounds, { padding: [40, 40], maxZoom: 19, animate: false });
  fitted = true;
}

/** @param {number[] | null} offset_m */
function offerShift(offset_m) {
  byId("offset").hidden = !offset_m;
  if (!offset_m) return;
  const fitting = shift().map((metres, index) => metres + offset_m[index]);
  byId("offset-m").textContent = Math.hypot(...offset_m).toFixed(1);
  byId("fit").onclick = () => {
    setShift(fitting);
    onShift();
  };
}

function showBackdrop() {
  const attribution = asHtml(backdrop.selectedOptions[0].dataset.credit ?? page.credit);
  const own = { attribution, minZoom: 10, maxNativeZoom: 20, maxZoom: MAX_ZOOM };
  imagery.clearLayers();
  imagery.addLayer(
    backdrop.value
      ? L.tileLayer(`/api/sources/${backdrop.value}/tiles/{z}/{x}/{y}`, own)
      : keptImagery(page.projectId, { attribution }),
  );
}

/** @param {Record<string, string>} given */
function answer(given) {
  [answers, fitted] = [given, false];
  read();
}

async function confirmImport() {
  const [east_m, north_m] = shift();
  const land =
    complete.value === "drawn" ? { complete: completeLand } : { complete_area_id: Number(complete.value) || undefined };
  const source_id = Number(byId("source", HTMLSelectElement).value) || undefined;
  await api(`${url}store/`, { east_m, north_m, source_id, ...land });
  location.reload();
}

question.addEventListener("submit", (event) => {
  event.preventDefault();
  answer({
    ...answers,
    ...Object.fromEntries([...new FormData(question)].map(([name, value]) => [name, String(value)])),
  });
});
byId("draw").addEventListener("click", async () => {
  setDragging(false);
  const land = await sketchPolygon(map);
  if (!land) return;
  [completeLand, complete.value] = [land, "drawn"];
  drawn.clearLayers().addLayer(L.geoJSON(land, { style: { color: "#3ddbb4", fillOpacity: 0.1, interactive: false } }));
});
byId("discard").addEventListener("click", () =>
  attempt(problem, async () => {
    await api(url, undefined, { method: "DELETE" });
    location.assign(`/projects/${page.projectId}/imports/`);
  }),
);
byId("shift").addEventListener("click", () => setDragging(byId("shift").ariaPressed !== "true"));
byId("forget").addEventListener("click", () => answer({}));
store.addEventListener("click", () => attempt(problem, confirmImport));
purpose.addEventListener("change", read);
backdrop.addEventListener("change", showBackdrop);
for (const input of shiftInputs) input.addEventListener("change", onShift);
setShift(page.shift);
showBackdrop();
read();

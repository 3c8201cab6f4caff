import { api } from "../shared/api.js";
import { attempt, byId, element, pageData, say, showFigures } from "../shared/dom.js";
import { area, duration, number } from "../shared/format.js";
import { asHtml, boundsOf, MAX_ZOOM } from "../shared/map.js";
import { createOverview } from "../shared/overview.js";
import { sketchBox, sketchPolygon } from "../shared/sketch.js";

/** @typedef {import("../shared/map.js").Box} Box */
/** @typedef {{name?: string, region?: string, bbox?: Box, geometry?: import("geojson").Geometry}} Place */

/** @type {{projectId: number, sources: {id: number, credit: string, box: Box, preview: L.LatLngTuple | null}[], areas: Place[]}} */
const { projectId, sources, areas } = pageData("job-form");
const url = `/api/projects/${projectId}/`;
/** @param {string} id */
const input = (id) => byId(id, HTMLInputElement);
/** @param {string} id */
const choice = (id) => byId(id, HTMLSelectElement).value;
const problem = byId("problem");

const map = createOverview(byId("map"));
const imagery = L.layerGroup().addTo(map);
for (const earlier of areas) outlineOf(earlier, { color: "#3ddbb4", weight: 1 }).addTo(map);
const outlines = L.featureGroup().addTo(map);

/** @type {Place[]} */
let places = [];

/** @param {Place} place @param {L.PathOptions} style */
function outlineOf({ bbox, geometry, name }, style) {
  const filled = { fillOpacity: 0.05, ...style };
  const outline = bbox ? L.rectangle(boundsOf(bbox), filled) : L.geoJSON(geometry, { style: filled });
  return name ? outline.bindTooltip(element("span", {}, name)) : outline;
}

function showSource() {
  const source = sources.find(({ id }) => String(id) === (choice("source") || choice("years-source")));
  if (!source) return;
  const options = {
    bounds: boundsOf(source.box),
    maxNativeZoom: 20,
    maxZoom: MAX_ZOOM,
    attribution: asHtml(source.credit),
  };
  imagery.clearLayers().addLayer(L.tileLayer(`/api/sources/${source.id}/tiles/{z}/{x}/{y}`, options));
  if (places.length) return;
  map.fitBounds(options.bounds, { padding: [24, 24], animate: false });
  // A whole continent shows no imagery to draw on.
  if (map.getZoom() < 10 && source.preview) map.setView(source.preview, 16);
}

function order() {
  const name = input("name").value.trim() || "Unnamed";
  const shared = { region: input("region").value, priority: Number(choice("priority")) };
  return {
    name,
    source_id: Number(choice("source")) || null,
    years_source_id: Number(choice("years-source")) || null,
    areas: places.map((place) => ({
      ...place,
      ...shared,
      name: place.name || name,
      region: place.region || shared.region,
    })),
  };
}

/** @param {Place[]} chosen @param {{fit?: boolean}} [view] */
async function choose(chosen, { fit = true } = {}) {
  places = chosen;
  if (!places[0]?.bbox) input("bbox").value = "";
  if (places.length === 1) input("name").value ||= places[0].name ?? "";
  outlines.clearLayers();
  if (!(await showEstimate())) return;
  for (const place of places) outlines.addLayer(outlineOf(place, { color: "#ffd84d", weight: 2 }));
  if (fit) map.fitBounds(outlines.getBounds(), { padding: [48, 48] });
}

/** @returns {Promise<boolean>} whether the places are sound, and still the chosen ones */
async function showEstimate() {
  const asked = places;
  let sound = false;
  showFigures(byId("estimate"), {});
  say(byId("caution"), "");
  if (!asked.length) return false;
  await attempt(problem, async () => {
    const estimate = await api(`${url}jobs/estimate/`, order());
    sound = asked === places;
    if (!sound) return;
    showFigures(byId("estimate"), {
      Areas: places.length > 1 && number(places.length),
      Size: area(estimate.km2),
      Tiles: estimate.tiles && number(estimate.tiles),
      "Likely time": duration(estimate.seconds),
      Cost: estimate.cost && `$${estimate.cost.toFixed(2)}`,
    });
    say(byId("caution"), cautions(estimate));
  });
  return sound;
}

/** @param {{km2: number, covered_km2: number, outside_imagery_km2: number}} estimate */
function cautions({ km2, covered_km2, outside_imagery_km2 }) {
  return [
    covered_km2 > km2 / 1000 && `${area(covered_km2)} is covered by earlier jobs and keeps its pins.`,
    outside_imagery_km2 > km2 / 1000 && `${area(outside_imagery_km2)} lies outside the imagery.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @template T @param {(map: L.Map) => Promise<T>} sketch @param {string} help */
async function drawn(sketch, help) {
  byId("tools", HTMLFieldSetElement).disabled = true;
  say(byId("drawing-help"), `${help} Esc gives up.`);
  const shape = await sketch(map);
  say(byId("drawing-help"), "");
  byId("tools", HTMLFieldSetElement).disabled = false;
  return shape;
}

/** @param {{fit?: boolean}} [view] */
function readBox(view) {
  const numbers = input("bbox")
    .value.split(/[\s,;[\]()]+/)
    .filter(Boolean)
    .map(Number);
  const typed = numbers.length === 4 && numbers.every(Number.isFinite);
  say(problem, typed || !numbers.length ? "" : "A box is four numbers: west, south, east, north.");
  choose(typed ? [{ bbox: /** @type {Box} */ (numbers) }] : [], view);
}

async function readFile() {
  const file = input("areas-file").files?.[0];
  if (!file) return;
  const upload = new FormData();
  upload.append("file", file);
  upload.append("radius_m", input("radius").value);
  await choose([]);
  await attempt(problem, async () => {
    /** @type {import("geojson").FeatureCollection} */
    const { features } = await api(`${url}areas/read/`, upload);
    choose(
      features.map(({ geometry, properties }) => ({ geometry, name: properties?.name, region: properties?.region })),
    );
  });
}

byId("draw-box").addEventListener("click", async () => {
  const box = await drawn(sketchBox, "Drag on the map from one corner to the other.");
  if (!box) return;
  input("bbox").value = box.map((degrees) => degrees.toFixed(6)).join(", ");
  readBox({ fit: false });
});
byId("draw-polygon").addEventListener("click", async () => {
  const geometry = await drawn(sketchPolygon, "Click each corner, and then the first one again.");
  if (geometry) choose([{ geometry }], { fit: false });
});
byId("bbox").addEventListener("change", () => readBox());
// Enter in the box asks for its estimate. It must not submit a job that nobody has weighed up.
byId("bbox").addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  byId("name").focus();
});
byId("earlier-area").addEventListener("change", () =>
  choose(choice("earlier-area") ? [areas[Number(choice("earlier-area"))]] : []),
);
for (const id of ["areas-file", "radius"]) byId(id).addEventListener("change", readFile);
for (const id of ["source", "years-source"]) {
  byId(id).addEventListener("change", () => {
    showSource();
    choose(places, { fit: false });
  });
}
byId("order").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!places.length) return say(problem, "Draw or type a box first.");
  const button = byId("submit", HTMLButtonElement);
  button.disabled = true;
  await attempt(problem, async () => location.assign((await api(`${url}jobs/`, order())).url));
  button.disabled = false;
});
showSource();

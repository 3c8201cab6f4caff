import { api } from "../shared/api.js";
import { attempt, byId, element, pageData } from "../shared/dom.js";
import { asHtml, boundsOf, createMap, keptImagery } from "../shared/map.js";

// Untouched land is tinted least. Colours come from the stylesheet.
/** @type {Record<string, number>} */
const FILLS = { open: 0.08, in_review: 0.45, returned: 0.55, submitted: 0.45, approved: 0.45 };
/** @type {Record<string, string>} */
const LABELS = { missing: "No imagery", undrafted: "Not drafted yet" };

const { projectId, areaId, bbox, credit } = pageData("progress-map");
const kind = byId("map-kind", HTMLSelectElement);
const map = createMap(byId("map"), { scrollWheelZoom: false }).fitBounds(boundsOf(bbox), { padding: [12, 12] });
const colours = getComputedStyle(byId("map"));
keptImagery(projectId, { attribution: asHtml(credit) }).addTo(map);

const patches = L.geoJSON(undefined, { style: (feature) => styleOf(feature?.properties.state) })
  .bindTooltip((layer) => element("span", {}, labelOf(propertiesOf(layer).state)), { sticky: true })
  .on("click", (event) => open(event.propagatedFrom))
  .addTo(map);
let latest = 0;

/** @param {string} state @returns {L.PathOptions} */
function styleOf(state) {
  const dashArray = state in LABELS ? "2 4" : undefined;
  return { color: colours.getPropertyValue(`--${state}`), weight: 1, fillOpacity: FILLS[state] ?? 0.3, dashArray };
}

/** @param {string} state */
function labelOf(state) {
  return LABELS[state] ?? state[0].toUpperCase() + state.slice(1).replace("_", " ");
}

/** @param {L.Layer} layer */
function propertiesOf(layer) {
  return /** @type {L.Polygon} */ (layer).feature?.properties;
}

/** A cell opens, and a block is zoomed into until its cells show. @param {L.Polygon} patch */
function open(patch) {
  const reviewId = propertiesOf(patch).review_id;
  if (reviewId) location.assign(`/reviews/${reviewId}/approval/`);
  else map.fitBounds(patch.getBounds());
}

function refresh() {
  const request = ++latest;
  const query = new URLSearchParams({ kind: kind.value, bbox: inView().join(",") });
  if (areaId) query.set("area", areaId);
  return attempt(byId("problem"), async () => {
    const found = await api(`/api/projects/${projectId}/progress/map/?${query}`);
    if (request !== latest) return;
    patches.clearLayers();
    patches.addData(found);
    byId("map").dataset.patches = found.features.length;
  });
}

/** The view, kept within the world. */
function inView() {
  const view = map.getBounds();
  const within = (/** @type {number} */ value, /** @type {number} */ limit) => Math.max(-limit, Math.min(limit, value));
  return [
    within(view.getWest(), 180),
    within(view.getSouth(), 85),
    within(view.getEast(), 180),
    within(view.getNorth(), 85),
  ];
}

// The wheel scrolls the page until the map has been clicked.
map.on("focus", () => map.scrollWheelZoom.enable()).on("moveend", refresh);
kind.addEventListener("change", refresh);
refresh();

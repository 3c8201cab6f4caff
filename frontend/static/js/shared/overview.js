import { element } from "./dom.js";
import { createMap, MAX_ZOOM } from "./map.js";

const STREET_TILES = "https://tile.openstreetmap.org/{z}/{x}/{y}.png";

/**
 * A map to find a place on. Borders are built in; the street map is fetched only once someone ticks it.
 * The page's view must allow that host, with `qc.middleware.allow_street_map`.
 * @param {HTMLElement} container
 */
export function createOverview(container) {
  const map = createMap(container, { minZoom: 2, maxBounds: L.latLngBounds([-85, -180], [85, 180]) });
  map.setView([10, 20], 2);
  map.createPane("ground").style.zIndex = "100";
  drawBorders(map);
  const streets = L.tileLayer(STREET_TILES, {
    pane: "ground",
    zIndex: 200,
    maxNativeZoom: 19,
    maxZoom: MAX_ZOOM,
    referrerPolicy: "origin",
    attribution: '© <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a> contributors',
  });
  L.control.layers({}, { "Street map, from openstreetmap.org": streets }, { collapsed: false }).addTo(map);
  addGoTo(map);
  return map;
}

/** @param {L.Map} map */
async function drawBorders(map) {
  const borders = await (await fetch("/static/borders.json")).json();
  const style = { color: "#7d8b88", weight: 1, interactive: false, pane: "ground" };
  const layer = L.geoJSON(borders, { ...style, style, attribution: "Natural Earth" });
  // Closer in, these coarse lines would mislead.
  const showWhenFar = () => (map.getZoom() < 9 ? layer.addTo(map) : layer.remove());
  map.on("zoomend", showWhenFar);
  showWhenFar();
}

/** @param {L.Map} map */
function addGoTo(map) {
  const input = element("input", { placeholder: "Go to: latitude, longitude", ariaLabel: "Go to latitude, longitude" });
  input.addEventListener("change", () => {
    const [lat, lon] = input.value
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(Number);
    const onEarth = Math.abs(lat) <= 85 && Math.abs(lon) <= 180;
    input.setCustomValidity(onEarth ? "" : "Type the latitude and then the longitude, such as 11.55, 104.92");
    if (input.reportValidity()) map.setView([lat, lon], 15);
  });
  L.DomEvent.disableClickPropagation(input);
  Object.assign(new L.Control({ position: "topright" }), { onAdd: () => input }).addTo(map);
}

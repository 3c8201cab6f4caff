import { ApiError, api } from "../shared/api.js";
import { attempt, byId, pageData, say } from "../shared/dom.js";
import { number } from "../shared/format.js";
import { createOverview } from "../shared/overview.js";
import { sketchBox } from "../shared/sketch.js";
import { Catalogue } from "./catalogue.js";
import { valuesOf } from "./form.js";
import { uploadAll } from "./upload.js";

/** @typedef {import("../shared/map.js").Box} Box */

const IMAGERY_FILE = /(^|\/)[^./][^/]*\.(tiff?|geotiff|gtiff|mbtiles)$/i;
const LICENSED_HOST = /google|arcgis|mapbox|virtualearth/i;
const NAMES = {
  openaerialmap: "OpenAerialMap",
  naip: "NAIP",
  static_maps: "Google Static Maps",
  wayback: "Esri Wayback",
};

const projectId = pageData("project-id");
const form = byId("source", HTMLFormElement);
const way = byId("way", HTMLSelectElement);
const url = byId("url", HTMLTextAreaElement);
const problem = byId("problem");
const map = createOverview(byId("map"));
const catalogue = new Catalogue(map, projectId);
const place = L.circleMarker([0, 0], { color: "#ffd84d", interactive: false });
/** @type {File[]} */
let files = [];
let suggested = "";

/** Names the source until its owner does. @param {string} text */
function suggestName(text) {
  const name = byId("name", HTMLInputElement);
  if (name.value === suggested) name.value = suggested = text.slice(0, 100);
}

function showFields() {
  for (const fields of form.querySelectorAll("fieldset")) {
    const needless = fields.id === "licence" && way.value === "url" && !LICENSED_HOST.test(url.value);
    fields.hidden = fields.disabled = needless || !fields.dataset.ways?.split(" ").includes(way.value);
  }
}

/** @param {Box | null} box */
function search(box) {
  if (!box) return;
  byId("bbox", HTMLInputElement).value = box.map((edge) => Number(edge.toFixed(5))).join(", ");
  attempt(problem, () => catalogue.search(way.value, box));
}

/** What the chosen way needs beside the form's own fields. */
async function particulars() {
  if (way.value === "upload") {
    if (!files.length) throw new ApiError(400, "Choose GeoTIFFs (.tif) or an MBTiles file.");
    return { upload_ids: await uploadAll(projectId, files, showProgress) };
  }
  if (["openaerialmap", "naip"].includes(way.value)) {
    if (!catalogue.chosen.size) throw new ApiError(400, "Search a box, and tick at least one image.");
    return { bbox: catalogue.box, item_ids: [...catalogue.chosen].map((item) => item.id) };
  }
  return map.hasLayer(place) ? { lon: place.getLatLng().lng, lat: place.getLatLng().lat } : {};
}

/** @param {number} sent @param {number} total */
function showProgress(sent, total) {
  Object.assign(byId("progress"), { hidden: false, max: total, value: sent });
  const megabytes = `${number(sent / 1e6)} of ${number(total / 1e6)} MB sent.`;
  say(byId("status"), `${megabytes} If this stops, choose the same files again to carry on.`);
}

async function add() {
  const given = { ...valuesOf(form), ...(await particulars()) };
  say(byId("status"), "Reading the imagery…");
  location.assign((await api(`/api/projects/${projectId}/sources/`, given)).url);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = byId("add", HTMLButtonElement);
  button.disabled = true;
  say(problem, "");
  await attempt(problem, add);
  button.disabled = problem.hidden === true;
  byId("progress").hidden = byId("status").hidden = true;
  problem.scrollIntoView({ block: "nearest" });
});

const nameAfterWay = () => suggestName(NAMES[/** @type {keyof typeof NAMES} */ (way.value)] ?? "");
// On a slow link, the way may be chosen before this script arrives.
nameAfterWay();

way.addEventListener("change", () => {
  showFields();
  catalogue.clear();
  place.remove();
  say(problem, "");
  nameAfterWay();
});

url.addEventListener("input", () => {
  showFields();
  suggestName(url.value.match(/\/\/(?:[^/]*[@}]\.?)?([\w.-]+)/)?.[1] ?? "");
});

for (const [id, otherId] of [
  ["files", "folder"],
  ["folder", "files"],
]) {
  const picker = byId(id, HTMLInputElement);
  const follow = () => {
    byId(otherId, HTMLInputElement).value = "";
    files = [...(picker.files ?? [])].filter((file) => id === "files" || IMAGERY_FILE.test(file.name));
    suggestName(files[0]?.webkitRelativePath.split("/")[0] || (files[0]?.name.replace(/\.\w+$/, "") ?? ""));
  };
  picker.addEventListener("change", follow);
  // On a slow link, files may be chosen before this script arrives.
  if (picker.files?.length) follow();
}

map.on("click", ({ latlng }) => {
  if (!byId("place").checkVisibility()) return;
  place.setLatLng(latlng.wrap()).addTo(map);
  byId("place").textContent = `It will be tried at ${latlng.lat.toFixed(5)}, ${latlng.wrap().lng.toFixed(5)}.`;
});

byId("draw-box").addEventListener("click", async () => search(await sketchBox(map)));
byId("search-view").addEventListener("click", () => {
  const view = map.getBounds();
  const [west, east] = [Math.max(view.getWest(), -180), Math.min(view.getEast(), 180)];
  search([west, Math.max(view.getSouth(), -85), east, Math.min(view.getNorth(), 85)]);
});
const typedBox = byId("bbox", HTMLInputElement);
typedBox.addEventListener("change", () => {
  const edges = typedBox.value
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(Number);
  if (edges.length === 4 && edges.every(Number.isFinite)) search(/** @type {Box} */ (edges));
  else say(problem, "A box is four numbers: west, south, east, north.");
});
typedBox.addEventListener("keydown", (event) => {
  // Enter searches here; it must not submit the form.
  if (event.key !== "Enter") return;
  event.preventDefault();
  typedBox.blur();
});
showFields();
byId("add", HTMLButtonElement).disabled = false;

import { api } from "../shared/api.js";
import { attempt, byId, pageData } from "../shared/dom.js";
import { asHtml, boundsOf, MAX_ZOOM } from "../shared/map.js";
import { createOverview } from "../shared/overview.js";
import { valuesOf } from "./form.js";

const page = pageData("source-page");
const address = `/api/sources/${page.id}/`;
const tiles = `${address}tiles/{z}/{x}/{y}`;
const problem = byId("problem");

const map = createOverview(byId("map"));
const bounds = boundsOf(page.box);
if (page.centre) map.setView(page.centre, page.zoom - 2, { animate: false });
else map.fitBounds(bounds, { animate: false });
const imagery = L.tileLayer(tiles, {
  bounds,
  maxNativeZoom: page.zoom,
  maxZoom: MAX_ZOOM,
  attribution: asHtml(page.credit),
}).addTo(map);

// A picture cannot say why it failed, so the first failure is asked for again in words.
let asked = false;
imagery.on("tileerror", ({ tile }) => {
  if (asked) return;
  asked = true;
  attempt(problem, () => api(tile.src));
});
map.on("moveend", () => {
  asked = false;
});

const year = byId("year", HTMLSelectElement);
year.addEventListener("change", () => imagery.setUrl(year.value ? `${tiles}?year=${year.value}` : tiles));

const settings = byId("settings", HTMLFormElement);
settings.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(problem, async () => {
    await api(address, valuesOf(settings), { method: "PATCH" });
    location.reload();
  });
});

byId("remove").addEventListener("click", () => {
  if (!confirm("Remove this source, with the imagery that was uploaded or fetched for it?")) return;
  attempt(problem, async () => {
    await api(address, undefined, { method: "DELETE" });
    location.assign(`/projects/${page.projectId}/sources/`);
  });
});

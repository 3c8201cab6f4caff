import { ApiError, api } from "../shared/api.js";
import { attempt, byId, element, pageData, say, showFigures } from "../shared/dom.js";
import { area, number } from "../shared/format.js";
import { asHtml, createMap, keptImagery } from "../shared/map.js";
import { legendItem } from "./rows.js";

/** @type {Record<string, L.PathOptions & {label: string, color: string}>} */
const STATES = {
  approved: { label: "Approved", color: "#3ddbb4", fillOpacity: 0 },
  unreviewed: { label: "Not approved", color: "#ff9a3d", fillOpacity: 0.3, dashArray: "8 6" },
  flagged: { label: "Cloud or bad imagery", color: "#ff6b5e", fillOpacity: 0.35 },
  "no imagery": { label: "No imagery", color: "#b48cf2", fillOpacity: 0.3, dashArray: "2 4" },
  "other area": { label: "In another area", color: "#4aa3ff", fillOpacity: 0.3, dashArray: "12 4 2 4" },
};

const { projectId, credit } = pageData("export-page");
const form = byId("export", HTMLFormElement);
const button = byId("download", HTMLButtonElement);
const problem = byId("problem");
const map = createMap(byId("map"));
keptImagery(projectId, { attribution: asHtml(credit) }).addTo(map);
const land = L.geoJSON(undefined, {
  style: (feature) => ({ weight: 2, ...STATES[feature?.properties.state] }),
  onEachFeature: (feature, layer) => layer.bindTooltip(asHtml(feature.properties.name), { sticky: true }),
}).addTo(map);
let latest = 0;
/** @type {string | null} */
let fittedArea = null;

function query() {
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  return new URLSearchParams(chosen.map(([name, value]) => [name, String(value)]));
}

async function refresh() {
  const [asked, turn] = [query(), ++latest];
  for (const note of form.querySelectorAll("[data-formats]")) {
    note.toggleAttribute("hidden", !note.getAttribute("data-formats")?.includes(asked.get("file_format") ?? ""));
  }
  const summary = await api(`${form.action}summary/?${asked}`);
  if (turn !== latest) return;
  showSummary(summary, asked);
  land.clearLayers();
  land.addData(summary.land);
  if (summary.land.features.length && fittedArea !== (asked.get("area") ?? "")) {
    map.fitBounds(land.getBounds(), { padding: [24, 24], maxZoom: 19 });
    fittedArea = asked.get("area") ?? "";
  }
}

/** @param {{pins: number, km2: Record<string, number>}} summary @param {URLSearchParams} asked */
function showSummary({ pins, km2 }, asked) {
  const states = Object.keys(STATES).filter((state) => km2[state]);
  const gap = states.reduce((sum, state) => sum + (state === "approved" ? 0 : km2[state]), 0);
  const approved = km2.approved ?? 0;
  // Rounded down, so that 100% always means all of it.
  const share = states.length && `${Math.floor(100 * (approved / (approved + gap)))}%`;
  showFigures(byId("figures"), { Pins: number(pins), "Land approved": share });
  byId("legend").replaceChildren(
    ...states.map((state) => legendItem(STATES[state].color, `${STATES[state].label}: ${area(km2[state])}`)),
  );
  const outlined = asked.has("pins_only") ? "Nothing in the file will show where." : "The file outlines it.";
  say(byId("gaps"), gap ? `${area(gap)} may hold houses that are missing from this export. ${outlined}` : "");
}

/** Fetched and then saved, so that the page can show the wait and any refusal. */
async function download() {
  const response = await fetch(`${form.action}?${query()}`);
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => null));
  const [, encoded, plain] =
    response.headers.get("Content-Disposition")?.match(/filename\*=utf-8''(.*)|filename="(.*)"/) ?? [];
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: plain ?? decodeURIComponent(encoded) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

form.addEventListener("change", () => attempt(problem, refresh));
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  Object.assign(button, { disabled: true, textContent: "Making the file…" });
  await attempt(problem, download);
  Object.assign(button, { disabled: false, textContent: "Download" });
});
attempt(problem, refresh);

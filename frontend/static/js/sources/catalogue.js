import { api } from "../shared/api.js";
import { byId, element } from "../shared/dom.js";
import { number } from "../shared/format.js";
import { boundsOf } from "../shared/map.js";

/** @typedef {import("../shared/map.js").Box} Box */
/** @typedef {{id: string, title: string, year: number, taken: string, credit: string, m_per_px: number, bbox: Box}} Item */

const BOX_STYLE = { color: "#ffd84d", weight: 2, fill: false, interactive: false };
const ITEM_STYLE = { color: "#5fd4bf", weight: 1, fillOpacity: 0.15, interactive: false };

/** The result of a search for open imagery: a list to tick, and outlines on the map. */
export class Catalogue {
  /** @type {Box | null} */
  box = null;
  /** @type {Set<Item>} */
  chosen = new Set();
  #searches = 0;

  /** @param {L.Map} map @param {number} projectId */
  constructor(map, projectId) {
    this.map = map;
    this.projectId = projectId;
    this.outlines = L.layerGroup().addTo(map);
  }

  clear() {
    this.#searches += 1;
    this.box = null;
    this.chosen.clear();
    this.outlines.clearLayers();
    byId("items").replaceChildren();
    byId("found").textContent = "";
  }

  /** @param {string} catalogue @param {Box} box */
  async search(catalogue, box) {
    this.clear();
    const search = this.#searches;
    byId("found").textContent = "Searching…";
    /** @type {Item[]} */
    const items = await api(`/api/projects/${this.projectId}/sources/search/`, { catalogue, bbox: box }).finally(() => {
      byId("found").textContent = "";
    });
    if (search !== this.#searches) return;
    this.box = box;
    this.outlines.addLayer(L.rectangle(boundsOf(box), BOX_STYLE));
    this.map.fitBounds(boundsOf(box).pad(0.5));
    byId("found").textContent = items.length
      ? `${number(items.length)} found. Where they overlap, the newest is used.`
      : "Nothing was found here. Try a larger box, or other imagery.";
    // NAIP comes as a grid of many files, so it is chosen by the year.
    const years = [...new Set(items.map((item) => item.year))];
    const byYear = years.map((year) => items.filter((item) => item.year === year));
    const groups = catalogue === "naip" ? byYear : items.map((item) => [item]);
    byId("items").replaceChildren(...groups.map((group) => this.#row(group)));
  }

  /** @param {Item[]} items */
  #row(items) {
    const [first] = items;
    const outlines = L.layerGroup(items.map((item) => L.rectangle(boundsOf(item.bbox), ITEM_STYLE)));
    const tick = element("input", { type: "checkbox", checked: true });
    const follow = () => {
      for (const item of items) this.chosen[tick.checked ? "add" : "delete"](item);
      this.outlines[tick.checked ? "addLayer" : "removeLayer"](outlines);
    };
    tick.addEventListener("change", follow);
    follow();
    const title = items.length > 1 ? `${first.year}: ${items.length} images` : first.title;
    const facts = `${first.taken} · ${number(first.m_per_px, 2)} m/px · ${first.credit}`;
    const text = element("span", {}, title, element("br"), element("span", { className: "help" }, facts));
    return element("li", {}, element("label", { className: "check" }, tick, text));
  }
}

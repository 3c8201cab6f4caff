import { element } from "../shared/dom.js";
import { asHtml, boundsOf, createMap } from "../shared/map.js";
import { keyOfRoof, partsOf, usableDates, yearOf } from "./answers.js";
import { alignedPicture, degrees } from "./film.js";

const STILL = { keyboard: false, zoomAnimation: false, fadeAnimation: false };

/** A map of one roof that flicks between two years. Both lie on it at once, so a flick never blinks. */
export class Flicker {
  /** @type {Map<string, L.ImageOverlay>} */
  #overlays = new Map();
  #layers = L.layerGroup();
  #years = element("div", { className: "years", role: "group", ariaLabel: "Year on the map" });
  /** The date on the map, and the one that a flick brings. */
  #pair = ["", ""];
  #drawn = "";
  #framed = 0;

  /** @param {HTMLElement} container @param {(place: import("../review/types.js").Place) => void} onMove */
  constructor(container, onMove) {
    this.onMove = onMove;
    this.map = createMap(container, STILL).addLayer(this.#layers);
    container.append(this.#years);
    L.DomEvent.disableClickPropagation(this.#years);
    new ResizeObserver(() => container.clientHeight && this.map.invalidateSize()).observe(container);
  }

  /** @param {import("./types.js").Subject} subject @param {import("./types.js").SourceOf} sourceOf @param {boolean} movable */
  show(subject, sourceOf, movable) {
    const { roof } = subject;
    if (this.#framed !== roof.draft_id) this.#frame(roof);
    const pictures = roof.frames
      .filter(({ flaw }) => !flaw)
      .map((frame) => ({ ...frame, ...alignedPicture(subject, frame) }));
    const drawn = [roof.draft_id, ...pictures.map(({ url }) => sourceOf(url))].join();
    if (drawn !== this.#drawn) {
      this.#drawn = drawn;
      this.#layers.clearLayers();
      this.#overlays.clear();
      for (const { date, url, box, credit } of pictures) {
        const options = { className: "picture", attribution: asHtml(credit), alt: "" };
        const src = sourceOf(url);
        if (src) this.#overlays.set(date, L.imageOverlay(src, boundsOf(box), options).addTo(this.#layers));
      }
      this.#dot(roof, movable).addTo(this.#layers);
    }
    const dates = usableDates(roof);
    const { before, after, permit } = partsOf(keyOfRoof(roof));
    this.#setPair(before && permit === null ? [after, before] : [dates.at(-1) ?? "", dates[0] ?? ""]);
  }

  flick() {
    this.#setPair(this.#pair.toReversed());
  }

  /** @param {number} by Captures forward. */
  step(by) {
    const dates = [...this.#overlays.keys()];
    this.#turnTo(dates[dates.indexOf(this.#pair[0]) + by]);
  }

  /** @param {string | undefined} date */
  #turnTo(date) {
    if (date && date !== this.#pair[0]) this.#setPair([date, this.#pair[0]]);
  }

  /** @param {string[]} pair */
  #setPair(pair) {
    this.#pair = pair;
    const buttons = [...this.#overlays].map(([date, overlay]) => {
      overlay.setOpacity(date === pair[0] ? 1 : 0);
      const state = { ariaPressed: String(date === pair[0]), className: date === pair[1] ? "other" : "" };
      return element("button", { ...state, onclick: () => this.#turnTo(date) }, String(yearOf(date)));
    });
    const flick = element("button", { onclick: () => this.flick() }, "Flick ", element("kbd", {}, "F"));
    this.#years.replaceChildren(...buttons, ...(buttons.length > 1 ? [flick] : []));
  }

  /** @param {import("./types.js").Roof} roof @param {boolean} draggable */
  #dot({ lon, lat }, draggable) {
    const icon = L.divIcon({ className: "roof-dot", iconSize: [28, 28] });
    const dot = L.marker([lat, lon], { icon, draggable, interactive: draggable, keyboard: false });
    return dot.on("dragend", () => this.onMove({ lon: dot.getLatLng().lng, lat: dot.getLatLng().lat }));
  }

  /** @param {import("./types.js").Roof} roof */
  #frame(roof) {
    this.#framed = roof.draft_id;
    const [east, north] = degrees(roof, 0.8 * roof.crop_m, 0.8 * roof.crop_m);
    this.map.invalidateSize();
    this.map.fitBounds(boundsOf([roof.lon - east, roof.lat - north, roof.lon + east, roof.lat + north]), {
      animate: false,
    });
  }
}

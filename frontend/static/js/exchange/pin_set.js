import { Dots } from "../jobs/dots.js";
import { MAX_ZOOM } from "../shared/map.js";

const M_PER_DEGREE = 111_319.49;

/** A file's pins on the map, which one drag moves together. */
export class PinSet {
  /** Where the file puts them. @type {{lon: number[], lat: number[]}} */
  #unshifted = { lon: [], lat: [] };
  #dots = new Dots({ maxZoom: MAX_ZOOM, pane: "imported" });
  #draggable = false;

  /** @param {L.Map} map @param {(east_m: number, north_m: number) => void} onDrag */
  constructor(map, onDrag) {
    this.map = map;
    this.pane = map.createPane("imported");
    this.#dots.addTo(map);
    map.getContainer().addEventListener("pointerdown", (down) => this.#drag(down, onDrag));
  }

  /** @param {{lon: number[], lat: number[]}} positions @param {number[]} shift the shift that they have already */
  load(positions, [east_m, north_m]) {
    this.#unshifted = shifted(positions, -east_m, -north_m);
  }

  /** @param {number[]} shift */
  show([east_m, north_m]) {
    this.#dots.show(shifted(this.#unshifted, east_m, north_m));
  }

  get bounds() {
    return L.latLngBounds(this.#unshifted.lon.map((lon, index) => L.latLng(this.#unshifted.lat[index], lon)));
  }

  /** @param {boolean} on */
  set draggable(on) {
    this.#draggable = on;
    this.map.dragging[on ? "disable" : "enable"]();
    this.map.getContainer().classList.toggle("sketching", on);
  }

  /** The drawn dots slide as one picture, and are drawn again only when let go.
   * @param {PointerEvent} down @param {(east_m: number, north_m: number) => void} onDrag */
  #drag(down, onDrag) {
    if (!this.#draggable || /** @type {Element} */ (down.target).closest(".leaflet-control")) return;
    const listeners = new AbortController();
    const { signal } = listeners;
    const start = this.map.mouseEventToLatLng(down);
    /** @param {PointerEvent} move */
    const slide = (move) => {
      this.pane.style.translate = `${move.clientX - down.clientX}px ${move.clientY - down.clientY}px`;
    };
    const stop = () => {
      listeners.abort();
      this.pane.style.translate = "";
    };
    /** @param {PointerEvent} up */
    const drop = (up) => {
      stop();
      const end = this.map.mouseEventToLatLng(up);
      onDrag((end.lng - start.lng) * metresEastPerDegree(start.lat), (end.lat - start.lat) * M_PER_DEGREE);
    };
    addEventListener("pointermove", slide, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", stop, { signal });
  }
}

/** @param {{lon: number[], lat: number[]}} positions @param {number} east_m @param {number} north_m */
function shifted({ lon, lat }, east_m, north_m) {
  return {
    lon: lon.map((degrees, index) => degrees + east_m / metresEastPerDegree(lat[index])),
    lat: lat.map((degrees) => degrees + north_m / M_PER_DEGREE),
  };
}

/** @param {number} lat */
function metresEastPerDegree(lat) {
  return M_PER_DEGREE * Math.cos((lat * Math.PI) / 180);
}

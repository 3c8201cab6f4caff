import { element } from "./dom.js";

/** @typedef {[west: number, south: number, east: number, north: number]} Box */

export const MAX_ZOOM = 22;

/** A map with no base layer, as nothing may be fetched from another host. @param {HTMLElement} container @param {L.MapOptions} [options] */
export function createMap(container, options = {}) {
  const map = L.map(container, { preferCanvas: true, maxZoom: MAX_ZOOM, zoomSnap: 0.25, ...options });
  map.attributionControl?.setPrefix(false);
  L.control.scale({ imperial: false }).addTo(map);
  return map;
}

/** @param {Box} box */
export function boundsOf([west, south, east, north]) {
  return L.latLngBounds([south, west], [north, east]);
}

/** Leaflet reads credits and tooltips as HTML. @param {string} text */
export function asHtml(text) {
  return element("span", {}, text).innerHTML;
}

/** The imagery that a project's jobs have kept. @param {number} projectId @param {L.TileLayerOptions} [options] */
export function keptImagery(projectId, options = {}) {
  const url = `/api/projects/${projectId}/tiles/{z}/{x}/{y}`;
  return L.tileLayer(url, { minZoom: 13, maxNativeZoom: 20, maxZoom: MAX_ZOOM, ...options });
}

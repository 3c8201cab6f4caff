const STYLE = { color: "#ffd84d", weight: 2, dashArray: "6 4", interactive: false };
const NEAR_PX = 8;

/**
 * Lets the user drag out a box, by mouse or touch. Escape gives null.
 * @param {L.Map} map
 * @returns {Promise<import("./map.js").Box | null>}
 */
export async function sketchBox(map) {
  /** @type {L.LatLng | null} */
  let corner = null;
  const outline = L.rectangle(L.latLngBounds([0, 0], [0, 0]), STYLE);
  map.dragging.disable();
  const finished = await sketch(map, outline, (on, finish) => {
    on("pointerdown", (point) => {
      corner ??= point;
    });
    on("pointermove", (point) => corner && outline.setBounds(L.latLngBounds(corner, point)).addTo(map));
    // After a mere click, a second click gives the other corner.
    on("pointerup", (point) => corner && pixelsApart(map, corner, point) > NEAR_PX && finish());
  });
  map.dragging.enable();
  const bounds = outline.getBounds();
  return finished ? [bounds.getWest(), bounds.getSouth(), bounds.getEast(), bounds.getNorth()] : null;
}

/**
 * Lets the user click out a polygon, and close it by clicking its first or last corner. Escape gives null.
 * @param {L.Map} map
 * @returns {Promise<import("geojson").Geometry | null>}
 */
export async function sketchPolygon(map) {
  /** @type {L.LatLng[]} */
  const corners = [];
  const outline = L.polygon([], STYLE).addTo(map);
  /** @type {() => void} */
  let close;
  /** Leaflet's own click, which it holds back after a pan. @param {L.LeafletMouseEvent} event */
  const addCorner = ({ latlng }) => {
    const ends = [...corners.slice(0, 1), ...corners.slice(-1)];
    if (!ends.some((end) => pixelsApart(map, end, latlng) <= NEAR_PX)) corners.push(latlng);
    else if (corners.length > 2) close();
  };
  map.on("click", addCorner);
  const finished = await sketch(map, outline, (on, finish) => {
    close = finish;
    on("pointermove", (point) => outline.setLatLngs([...corners, point]));
  });
  map.off("click", addCorner);
  return finished ? outline.setLatLngs(corners).toGeoJSON().geometry : null;
}

/** @typedef {(type: "pointerdown" | "pointermove" | "pointerup", handle: (point: L.LatLng) => unknown) => void} On */

/**
 * @param {L.Map} map
 * @param {L.Path} outline
 * @param {(on: On, finish: () => void) => void} listen
 * @returns {Promise<boolean>} false if it was given up
 */
async function sketch(map, outline, listen) {
  const [container, listeners] = [map.getContainer(), new AbortController()];
  const { signal } = listeners;
  container.classList.add("sketching");
  const finished = await new Promise((resolve) => {
    addEventListener("keydown", (event) => event.key === "Escape" && resolve(false), { signal });
    /** @type {On} */
    const on = (type, handle) =>
      container.addEventListener(
        type,
        (event) =>
          /** @type {Element} */ (event.target).closest(".leaflet-control") || handle(map.mouseEventToLatLng(event)),
        { signal },
      );
    listen(on, () => resolve(true));
  });
  listeners.abort();
  container.classList.remove("sketching");
  outline.remove();
  return finished;
}

/** @param {L.Map} map @param {L.LatLng} one @param {L.LatLng} other */
function pixelsApart(map, one, other) {
  return map.latLngToContainerPoint(one).distanceTo(map.latLngToContainerPoint(other));
}

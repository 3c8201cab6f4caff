/** What can be said of a pin, whoever draws it. */

/** @typedef {import("./types.js").Pin} Pin */
/** @typedef {import("./types.js").Place} Place */
/** @typedef {import("./types.js").PinReview} PinReview */

const M_PER_DEGREE = 111_319.5;
const SAME_ROOF_M = 4;

/** @param {Place} from @param {Place} to */
export function metresBetween(from, to) {
  return Math.hypot((from.lon - to.lon) * Math.cos((from.lat * Math.PI) / 180), from.lat - to.lat) * M_PER_DEGREE;
}

/** @param {Pin} pin */
export function isMoved(pin) {
  return pin.lon !== pin.origin_lon || pin.lat !== pin.origin_lat;
}

/** Until a person has done something about it. @param {Pin} pin @param {number} sure */
export function isDoubtful(pin, sure) {
  const dealtWith = pin.deleted || pin.accepted || pin.unsure || pin.kind !== "house" || isMoved(pin);
  return !dealtWith && pin.confidence !== null && pin.confidence < sure;
}

/** A deleted draft stays as a cross, to be restored. A pin that was added and deleted is gone. @param {Pin} pin */
export function isVisible(pin) {
  return !pin.deleted || pin.origin !== "added";
}

/** @param {Pin} pin @param {number} sure @returns {import("./glyphs.js").Glyph} */
export function glyphOf(pin, sure) {
  if (pin.deleted) return "deleted";
  if (pin.unsure) return "unsure";
  if (pin.kind === "other") return "other";
  if (pin.origin === "added") return "added";
  return isDoubtful(pin, sure) ? "doubtful" : "house";
}

/** Pins that may be on one roof with a pin of the next cell. @param {Pin[]} pins @param {Place[]} neighbours */
export function twinsOf(pins, neighbours) {
  /** @type {Map<Pin, Place>} */
  const twins = new Map();
  const reach = SAME_ROOF_M / M_PER_DEGREE;
  for (const pin of pins.filter(({ deleted, accepted }) => !deleted && !accepted)) {
    const twin = neighbours.find((one) => Math.abs(one.lat - pin.lat) < reach && metresBetween(pin, one) < SAME_ROOF_M);
    if (twin) twins.set(pin, twin);
  }
  return twins;
}

/** @param {PinReview} review */
export function openHints({ hints, pins }) {
  const pinned = pins.filter(({ deleted }) => !deleted);
  const places = hints.map(([lon, lat]) => ({ lon, lat }));
  return places.filter((hint) => !pinned.some((pin) => metresBetween(pin, hint) < 1));
}

/** @param {Place} place @param {PinReview["land"]} rings */
export function isOnLand({ lon, lat }, rings) {
  let inside = false;
  for (const ring of rings) {
    for (let at = 1; at < ring.length; at++) {
      const [[x0, y0], [x1, y1]] = [ring[at - 1], ring[at]];
      if (y0 > lat !== y1 > lat && lon < x0 + ((lat - y0) / (y1 - y0)) * (x1 - x0)) inside = !inside;
    }
  }
  return inside;
}

/** Rounded as the server rounds it, and held to the picture. @param {Place} place @param {import("./types.js").Box} box */
export function within({ lon, lat }, [west, south, east, north]) {
  /** @param {number} value @param {number} low @param {number} high */
  const held = (value, low, high) => Number(Math.min(Math.max(value, low), high).toFixed(7));
  return { lon: held(lon, west, east), lat: held(lat, south, north) };
}

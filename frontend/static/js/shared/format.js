/** @param {number} value @param {number} [decimals] */
export function number(value, decimals = 0) {
  return value.toLocaleString("en", { maximumFractionDigits: decimals });
}

/** @param {number} km2 */
export function area(km2) {
  return `${number(km2, km2 < 0.1 ? 3 : km2 < 10 ? 2 : 0)} km²`;
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${number(seconds / 3600, 1)} h`;
}

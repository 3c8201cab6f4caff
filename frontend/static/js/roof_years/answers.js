// An answer's key is verdict/before/after, and then a permit's number if it has one.

/** @typedef {import("./types.js").Roof} Roof */

export const CANNOT_TELL = "cannot_tell//";

/** @param {string} key */
export function partsOf(key) {
  const [verdict, before, after, ...permit] = key.split("/");
  return { verdict, before, after, permit: permit.length ? permit.join("/") : null };
}

/** @param {Roof} roof */
export function keyOfRoof(roof) {
  return roof.answer || roof.draft;
}

/** @param {import("./types.js").Subject} subject @param {string} [key] */
export function textOf({ review, roof }, key = keyOfRoof(roof)) {
  const { text } = review.answers[key];
  return text[0].toUpperCase() + text.slice(1);
}

/** The dates of the captures that are evidence, oldest first. @param {Roof} roof */
export function usableDates(roof) {
  return roof.frames.filter(({ flaw }) => !flaw).map(({ date }) => date);
}

/** @param {string} date */
export function yearOf(date) {
  return Number(date.slice(0, 4));
}

/** The roof of today is first seen in this capture. In the first capture, that means no reroof. @param {Roof} roof @param {string} date */
export function firstSeenIn(roof, date) {
  const dates = usableDates(roof);
  const before = dates[dates.indexOf(date) - 1];
  if (!dates.includes(date)) return null;
  return before ? `reroofed/${before}/${date}` : `older_than//${date}`;
}

/** The captures after this one and before the new roof show nothing, being under cloud, say. @param {Roof} roof @param {string} date */
export function lastOldIn(roof, date) {
  const { verdict, before, after, permit } = partsOf(keyOfRoof(roof));
  return before && permit === null && date < after && usableDates(roof).includes(date)
    ? `${verdict}/${date}/${after}`
    : null;
}

/** From a reroof to a new building, and back. @param {Roof} roof */
export function otherKindOfChange(roof) {
  const { verdict, before, after, permit } = partsOf(keyOfRoof(roof));
  return before && permit === null ? `${verdict === "built" ? "reroofed" : "built"}/${before}/${after}` : null;
}

/** The newest permit, and on each further call the one before it. @param {Roof} roof */
export function nextPermit({ permits, answer }) {
  const chosen = permits.findIndex((permit) => permit.answer === answer);
  return permits.at(Math.max(chosen, 0) - 1)?.answer ?? null;
}

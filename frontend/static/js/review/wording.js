import { number } from "../shared/format.js";
import { isDoubtful } from "./pins.js";

/** @typedef {import("./types.js").Pin} Pin */

/** @type {Record<string, string>} */
const FLAGS = { cloud: "flagged as cloud", bad_imagery: "flagged as bad imagery" };

/** @param {import("./types.js").PinReview} review @param {number} twins */
export function tally({ pins, sure, flag }, twins) {
  const live = pins.filter(({ deleted }) => !deleted);
  const houses = live.filter(({ kind }) => kind === "house").length;
  /** @param {number} count @param {string} words */
  const some = (count, words) => (count ? `${number(count)} ${words}` : "");
  const parts = [
    `${number(houses)} ${houses === 1 ? "house" : "houses"}`,
    some(live.length - houses, "other"),
    some(live.filter((pin) => isDoubtful(pin, sure)).length, "doubtful"),
    some(twins, "maybe pinned next door"),
    FLAGS[flag],
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Pin[]} pins @param {number} sure @param {Map<Pin, unknown>} twins */
export function describe(pins, sure, twins) {
  if (!pins.length) return "Click a roof to pin it, and a pin to delete it.";
  if (pins.length > 1) return `${number(pins.length)} pins selected. Drag one to move them all.`;
  const [pin] = pins;
  const parts = [
    pin.deleted ? "Deleted" : pin.kind === "other" ? "Other building" : "House",
    pin.name,
    pin.confidence === null ? pin.origin : `${Math.round(pin.confidence * 100)}% sure`,
    isDoubtful(pin, sure) && "doubtful",
    twins.has(pin) && "the next cell may have this roof",
    pin.unsure && "unsure",
    pin.note,
  ];
  return parts.filter(Boolean).join(" · ");
}

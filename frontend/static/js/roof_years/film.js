import { element } from "../shared/dom.js";
import { keyOfRoof, partsOf, yearOf } from "./answers.js";

/** @typedef {import("./types.js").Frame} Frame */
/** @typedef {import("./types.js").Subject} Subject */
/** @typedef {import("./types.js").SourceOf} SourceOf */

const M_PER_DEGREE = 111_319.5;
const FLAWS = { missing: "No imagery", repeated: "Repeated picture" };

/** How many degrees east and north these metres are at the roof. @param {{ lat: number }} roof @param {number} east_m @param {number} north_m */
export function degrees({ lat }, east_m, north_m) {
  return [east_m / M_PER_DEGREE / Math.cos((lat * Math.PI) / 180), north_m / M_PER_DEGREE];
}

/** A frame's picture, with its box moved so that the roof lies under the pin. @param {Subject} subject @param {Frame} frame */
export function alignedPicture({ review, roof }, frame) {
  const capture = review.captures.find(
    ({ block_id, year }) => block_id === roof.block_id && year === yearOf(frame.date),
  );
  if (!capture) throw new Error(`The review has no picture of ${frame.date}`);
  const shift = degrees(roof, frame.east_m, frame.north_m);
  const box = /** @type {import("../shared/map.js").Box} */ (capture.box.map((edge, at) => edge - shift[at % 2]));
  return { ...capture, box };
}

/** A square around the roof, of whatever size the styles give it. @param {Subject} subject @param {Frame} frame @param {number} side_m @param {SourceOf} sourceOf */
export function crop(subject, frame, side_m, sourceOf) {
  const { roof } = subject;
  const { url, box } = alignedPicture(subject, frame);
  const [west, south, east, north] = box;
  const [wide, high] = degrees(roof, side_m, side_m);
  const square = element("span", { className: "crop" });
  const src = sourceOf(url);
  if (src) {
    const image = element("img", { src, alt: "", className: "picture", decoding: "sync", draggable: false });
    image.style.left = `${50 - (100 * (roof.lon - west)) / wide}%`;
    image.style.top = `${50 - (100 * (north - roof.lat)) / high}%`;
    image.style.width = `${(100 * (east - west)) / wide}%`;
    image.style.height = `${(100 * (north - south)) / high}%`;
    square.append(image);
  }
  if (frame.flaw || !src)
    square.append(element("span", { className: "flaw" }, frame.flaw ? FLAWS[frame.flaw] : "Loading…"));
  const { before, after } = partsOf(keyOfRoof(roof));
  square.classList.toggle("is-new", Boolean(before) && !frame.flaw && frame.date >= after);
  return square;
}

/**
 * Each capture as a button, with the chance of a change between each two, and the permits where they fall.
 * @param {Subject} subject
 * @param {SourceOf} sourceOf
 * @param {(frame: Frame, event: MouseEvent) => void} onPick
 */
export function filmstrip(subject, sourceOf, onPick) {
  const { roof } = subject;
  const { before, after, permit } = partsOf(keyOfRoof(roof));
  const permitDates = roof.permits.map(({ answer }) => partsOf(answer).after);
  /** @param {string} from @param {string} until */
  const permitsIn = (from, until) => permitDates.filter((date) => date >= from && date < until);
  const parts = roof.frames.flatMap((frame, at) => {
    const key = at < 10 ? element("kbd", {}, String((at + 1) % 10)) : "";
    const button = element(
      "button",
      { className: "frame", disabled: Boolean(frame.flaw), onclick: (event) => onPick(frame, event) },
      crop(subject, frame, roof.crop_m, sourceOf),
      element("span", { className: "caption", title: frame.date }, String(yearOf(frame.date)), " ", key),
    );
    button.ariaPressed = String(permit === null && frame.date === after);
    const chosen = permit === null && Boolean(before) && frame.date > before && frame.date <= after;
    return [gap(frame.p_change, chosen, permitsIn(roof.frames[at - 1]?.date ?? "", frame.date)), button];
  });
  return [...parts, gap(null, false, permitsIn(roof.frames.at(-1)?.date ?? "", "9999"))];
}

/** @param {number | null} p_change @param {boolean} chosen @param {string[]} permitDates */
function gap(p_change, chosen, permitDates) {
  const between = element("div", { className: `gap${chosen ? " chosen" : ""}` });
  if (p_change !== null) {
    const level = element("span");
    level.style.height = `${100 * p_change}%`;
    between.title = "The model's chance that the roof changed here";
    between.append(element("span", { className: "gauge" }, level), `${Math.round(100 * p_change)}%`);
  }
  between.append(...permitDates.map((date) => element("span", { className: "permit-tag" }, `Permit ${yearOf(date)}`)));
  return between;
}

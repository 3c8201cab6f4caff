import { element } from "../shared/dom.js";
import { GLYPH_PX, penOf, stampOf } from "./glyphs.js";
import { keyOf } from "./keys.js";
import { glyphOf, openHints } from "./pins.js";

/** @typedef {import("./types.js").PinReview} PinReview */

// Any smaller, and a hut is too few pixels to notice.
const MIN_TILE_PX = 230;
const MAX_TILES = 40;
// A sliver of land is shown with some ground around it.
const MIN_SHOWN_PX = 120;

/** Cells with no pins, many at a time. */
export class Sheet {
  #columns = 1;
  #lastOpened = -1;

  /** @param {HTMLElement} container @param {HTMLElement} room @param {(review: PinReview) => void} onOpen */
  constructor(container, room, onOpen) {
    this.container = container;
    this.room = room;
    this.onOpen = onOpen;
    container.addEventListener("keydown", (event) => this.#step(event));
    new ResizeObserver(() => this.#layOut()).observe(room);
  }

  get capacity() {
    const { clientWidth, clientHeight } = this.room;
    const fitting = Math.floor(clientWidth / MIN_TILE_PX) * Math.floor(clientHeight / MIN_TILE_PX);
    return Math.min(Math.max(fitting, 2), MAX_TILES);
  }

  /** @param {PinReview[]} reviews @param {import("./pictures.js").Pictures} pictures */
  show(reviews, pictures) {
    this.container.replaceChildren(...reviews.map((review, index) => this.#tile(review, index, pictures)));
    this.#layOut();
  }

  /** As large as they can be with all in view: nothing is confirmed from below the fold. */
  #layOut() {
    const { clientWidth, clientHeight } = this.room;
    const count = this.container.children.length;
    const sides = Array.from({ length: count }, (_, at) =>
      Math.min(clientWidth / (at + 1), clientHeight / Math.ceil(count / (at + 1))),
    );
    this.#columns = sides.lastIndexOf(Math.max(...sides)) + 1;
    this.container.style.gridTemplateColumns = `repeat(${this.#columns}, ${Math.floor(Math.max(...sides))}px)`;
  }

  /** @param {PinReview} review @param {number} index @param {import("./pictures.js").Pictures} pictures */
  #tile(review, index, { loaded, failed }) {
    const image = loaded.get(review.small_picture.url);
    const pins = review.pins.filter(({ deleted }) => !deleted).length;
    const status = image ? "" : failed.has(review.small_picture.url) ? "Did not load" : "Loading…";
    const label = status || (review.flag ? "Flagged" : pins ? `${pins} pinned` : "");
    const onclick = () => {
      this.#lastOpened = index;
      this.onOpen(review);
    };
    const tile = element("button", { ariaLabel: `Open cell ${review.tile}. ${label}`.trim(), onclick });
    if (image) tile.append(thumbnail(review, image));
    if (label) tile.append(element("span", { className: "badge" }, label));
    return tile;
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const key = keyOf(event);
    if (key === "Escape") this.container.focus();
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -this.#columns, ArrowDown: this.#columns }[key];
    if (!step) return;
    const tiles = [...this.container.querySelectorAll("button")];
    const at = tiles.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    (at < 0 ? (tiles[this.#lastOpened] ?? tiles[0]) : tiles[at + step])?.focus();
    event.preventDefault();
  }
}

/** The cell's own land, with as little margin as makes it square. @param {PinReview} review @param {HTMLImageElement} image */
function thumbnail(review, image) {
  const [west, south, east, north] = review.small_picture.box;
  /** @param {number} lon @param {number} lat */
  const inImage = (lon, lat) => [
    ((lon - west) / (east - west)) * image.width,
    ((north - lat) / (north - south)) * image.height,
  ];
  const [[left, bottom], [right, top]] = [inImage(review.box[0], review.box[1]), inImage(review.box[2], review.box[3])];
  const side = Math.max(right - left + GLYPH_PX / 2, bottom - top + GLYPH_PX / 2, MIN_SHOWN_PX);
  const canvas = element("canvas", { className: "picture", width: side, height: side });
  const pen = penOf(canvas);
  pen.translate((side - left - right) / 2, (side - top - bottom) / 2);
  pen.drawImage(image, 0, 0);
  const rings = review.land.map((ring) => `M${ring.map(([lon, lat]) => inImage(lon, lat)).join(" ")}z`);
  pen.fillStyle = "#141a1980";
  pen.fill(new Path2D(`M0 0H${image.width}V${image.height}H0z${rings.join("")}`), "evenodd");
  /** @param {import("./glyphs.js").Glyph} glyph @param {import("./types.js").Place} place */
  const stamp = (glyph, { lon, lat }) => {
    const [x, y] = inImage(lon, lat);
    const picture = stampOf(glyph);
    const half = picture.width / devicePixelRatio;
    pen.drawImage(picture, x - half, y - half, 2 * half, 2 * half);
  };
  for (const hint of openHints(review)) stamp("hint", hint);
  for (const neighbour of review.neighbours) stamp("neighbour", neighbour);
  for (const pin of review.pins) if (!pin.deleted) stamp(glyphOf(pin, review.sure), pin);
  return canvas;
}

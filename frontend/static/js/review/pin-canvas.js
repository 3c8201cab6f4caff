import { element } from "../shared/dom.js";
import { penOf, stampOf } from "./glyphs.js";
import { glyphOf, isMoved, isVisible } from "./pins.js";

/** @typedef {import("./types.js").Place} Place */

// With more pins than this in view, a pan slides the canvas and redraws it only at the end.
const CROWD = 500;

/** Draws what an editor holds, over its map. */
export class PinCanvas {
  canvas = element("canvas", { className: "pin-canvas" });
  pen = penOf(this.canvas);
  #asked = 0;
  /** The last drawing: its map, its canvas pixels for a degree, and how many stamps it took. */
  #drawn = { corner: { lon: 0, lat: 0 }, zoom: 0, perLon: 0, perLat: 0, width: 0, height: 0, stamps: 0 };

  /** @param {import("./pin-editor.js").PinEditor} editor */
  constructor(editor) {
    this.editor = editor;
    editor.map.getContainer().append(this.canvas);
    editor.map.on("move", () => this.#follow());
    editor.map.on("moveend resize", () => this.redraw());
  }

  /** At once, since the map moves inside a frame and the pins must not trail it. */
  #follow() {
    const { corner, zoom, stamps } = this.#drawn;
    if (stamps <= CROWD || zoom !== this.editor.map.getZoom()) this.#draw();
    else L.DomUtil.setPosition(this.canvas, this.editor.pointOf(corner));
  }

  /** Before the next frame is shown. */
  redraw() {
    this.#asked ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#asked);
    this.#asked = 0;
    const { editor, canvas, pen } = this;
    const size = editor.map.getSize().multiplyBy(devicePixelRatio).round();
    if (canvas.width !== size.x || canvas.height !== size.y) Object.assign(canvas, { width: size.x, height: size.y });
    // Over a few hundred metres the projection is as good as linear.
    const [corner, far] = [editor.placeAt(L.point(0, 0)), editor.placeAt(editor.map.getSize())];
    const scale = { perLon: size.x / (far.lon - corner.lon), perLat: size.y / (far.lat - corner.lat) };
    this.#drawn = { corner, zoom: editor.map.getZoom(), ...scale, width: size.x, height: size.y, stamps: 0 };
    canvas.style.transform = "";
    pen.clearRect(0, 0, size.x, size.y);
    if (!editor.review || editor.pinsHidden) return;
    this.#drawLand(editor.review.land);
    this.#drawPins(editor.review);
    if (editor.box) {
      const [from, to] = editor.box.map((corner) => corner.multiplyBy(devicePixelRatio));
      this.#ink("#fff", 1.5).strokeRect(from.x, from.y, to.x - from.x, to.y - from.y);
    }
  }

  /** Shades what is not this cell's land. @param {import("./types.js").Review["land"]} rings */
  #drawLand(rings) {
    const border = new Path2D();
    for (const ring of rings) {
      ring.forEach(([lon, lat], at) => {
        border[at ? "lineTo" : "moveTo"](...this.#pixelOf({ lon, lat }));
      });
    }
    const outside = new Path2D(border);
    outside.rect(0, 0, this.canvas.width, this.canvas.height);
    this.pen.fillStyle = "#141a1966";
    this.pen.fill(outside, "evenodd");
    this.#ink("#ffffffb0", 1).stroke(border);
  }

  /** @param {import("./types.js").PinReview} review */
  #drawPins({ pins, sure }) {
    const { editor } = this;
    for (const hint of editor.hints) this.#stamp("hint", hint);
    for (const neighbour of editor.neighbours) this.#stamp("neighbour", neighbour);
    for (const [pin, twin] of editor.twins) {
      this.#line(editor.placeOf(pin), twin, "#ff6b5e");
      this.#stamp("twin", editor.placeOf(pin));
    }
    for (const pin of pins.filter(isVisible)) {
      const place = editor.placeOf(pin);
      if (editor.showDraft && isMoved(pin) && pin.origin !== "added") {
        const draft = { lon: pin.origin_lon, lat: pin.origin_lat };
        this.#line(draft, place, "#fff");
        this.#stamp("neighbour", draft);
      }
      this.#stamp(glyphOf(pin, sure), place);
    }
    for (const pin of editor.selection) this.#stamp("selected", editor.placeOf(pin));
    if (editor.hovered) this.#stamp("hovered", editor.placeOf(editor.hovered));
    if (editor.cursor) this.#stamp("cursor", editor.cursor);
  }

  /** @param {import("./glyphs.js").Glyph} glyph @param {Place} place */
  #stamp(glyph, place) {
    const [x, y] = this.#pixelOf(place);
    const stamp = stampOf(glyph);
    const half = stamp.width / 2;
    if (x < -half || y < -half || x > this.#drawn.width + half || y > this.#drawn.height + half) return;
    this.pen.drawImage(stamp, Math.round(x - half), Math.round(y - half));
    this.#drawn.stamps += 1;
  }

  /** @param {Place} from @param {Place} to @param {string} colour */
  #line(from, to, colour) {
    this.#ink(colour, 2).stroke(new Path2D(`M${this.#pixelOf(from)} ${this.#pixelOf(to)}`));
  }

  /** @param {string} colour @param {number} widthPx */
  #ink(colour, widthPx) {
    return Object.assign(this.pen, { strokeStyle: colour, lineWidth: widthPx * devicePixelRatio });
  }

  /** @param {Place} place @returns {[number, number]} */
  #pixelOf({ lon, lat }) {
    const { corner, perLon, perLat } = this.#drawn;
    return [(lon - corner.lon) * perLon, (lat - corner.lat) * perLat];
  }
}

/** How pins look. Each state has a shape of its own, so that none rests on colour alone. */

export const GLYPH_PX = 30;
/** The commonest glyphs get stamps that are no larger than they are. @type {Record<string, number>} */
const STAMP_PX = { house: 14, doubtful: 22 };
const INK = "#10201d";

/** Each is an SVG path about the origin, its fill, and for an open shape its line. */
const SHAPES = /** @type {const} */ ({
  house: [circle(4.5), "#2ff3d0"],
  added: ["M-2.2-6.5h4.4v4.3h4.3v4.4h-4.3v4.3h-4.4v-4.3h-4.3v-4.4h4.3z", "#a6ff4d"],
  doubtful: ["M0-9 9 0 0 9-9 0zM0-3.5-3.5 0 0 3.5 3.5 0z", "#ffc21a"],
  other: ["M-4.5-4.5h9v9h-9z", "#9cc4ff"],
  unsure: ["M0-8 7.5 5.5h-15z", "#f29bff"],
  deleted: ["M-4.5-4.5 4.5 4.5M4.5-4.5-4.5 4.5", "", "#ff6b5e"],
  neighbour: [circle(3), "#d5dbda"],
  hint: [circle(6), "", "#ffffff"],
  twin: [circle(12), "", "#ff6b5e"],
  selected: ["M-12-6v-6h6M6-12h6v6M12 6v6h-6M-6 12h-6v-6", "", "#ffffff"],
  hovered: [circle(10), "", "#ffffff"],
  cursor: ["M-13 0h9M4 0h9M0-13v9M0 4v9", "", "#ffffff"],
});

/** @typedef {keyof typeof SHAPES} Glyph */

/** @type {Map<Glyph, HTMLCanvasElement>} */
const stamps = new Map();
// Zooming the browser changes the size of a pixel.
addEventListener("resize", () => stamps.clear());

/** Painted once, since stamping a picture is many times faster than drawing a path. @param {Glyph} glyph */
export function stampOf(glyph) {
  const stamp = stamps.get(glyph) ?? paint(document.createElement("canvas"), glyph, STAMP_PX[glyph]);
  stamps.set(glyph, stamp);
  return stamp;
}

/** @param {HTMLCanvasElement} canvas @param {Glyph} glyph */
export function paint(canvas, glyph, sidePx = GLYPH_PX) {
  const [outline, fill, line] = SHAPES[glyph];
  const path = new Path2D(outline);
  canvas.width = canvas.height = Math.round(sidePx * devicePixelRatio);
  const pen = penOf(canvas);
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { lineJoin: "round", lineCap: "round", strokeStyle: INK, lineWidth: fill ? 3 : 4 });
  if (glyph === "hint") Object.assign(pen, { globalAlpha: 0.5, lineWidth: 2.5 });
  pen.stroke(path);
  if (line) Object.assign(pen, { strokeStyle: line, lineWidth: glyph === "hint" ? 1.2 : 2 }).stroke(path);
  else Object.assign(pen, { fillStyle: fill }).fill(path, "evenodd");
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {number} radius */
function circle(radius) {
  return `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

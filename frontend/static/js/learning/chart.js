import { element } from "../shared/dom.js";
import { number } from "../shared/format.js";

/** @typedef {{ name: string, points: [x: number, y: number, tip?: string][] }} Line */

const [WIDTH, HEIGHT, LEFT, TOP, RIGHT, BOTTOM] = [1100, 240, 48, 12, 40, 28];
const STYLES = 6;

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** 1, 2 or 5 times a power of ten, such that about four steps cover the span. @param {number} span */
function stepFor(span) {
  const power = 10 ** Math.floor(Math.log10(span / 4));
  return power * ([1, 2, 5].find((factor) => power * factor * 4 >= span) ?? 10);
}

/**
 * Draws lines over a y axis that starts at zero. A point with a tip gets a dot.
 * @param {HTMLElement} container @param {Line[]} lines @param {string} title @param {(x: number) => string} nameOfX
 */
export function drawChart(container, lines, title, nameOfX) {
  const points = lines.flatMap((line) => line.points);
  const first = Math.min(...points.map(([x]) => x));
  const span = Math.max(...points.map(([x]) => x - first), 1);
  const highest = Math.max(...points.map(([, y]) => y)) || 1;
  const [xStep, yStep] = [Math.max(stepFor(span), 1), stepFor(highest)];
  const yTicks = Math.ceil(highest / yStep);
  const across = (/** @type {number} */ x) => LEFT + ((x - first) / span) * (WIDTH - LEFT - RIGHT);
  const down = (/** @type {number} */ y) => HEIGHT - BOTTOM - (y / yStep / yTicks) * (HEIGHT - BOTTOM - TOP);

  const chart = shape("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title });
  for (let tick = 0; tick <= yTicks; tick++) {
    const y = down(tick * yStep);
    chart.append(
      shape("path", { class: "grid", d: `M${LEFT} ${y}H${WIDTH - RIGHT}` }),
      shape("text", { x: LEFT - 8, y: y + 4, "text-anchor": "end" }, number(tick * yStep, 4)),
    );
  }
  for (let x = Math.ceil(first / xStep) * xStep; x <= first + span; x += xStep) {
    chart.append(shape("text", { x: across(x), y: HEIGHT - 6, "text-anchor": "middle" }, nameOfX(x)));
  }
  const legend = element("ul", { className: "legend", hidden: lines.length < 2 });
  lines.forEach((line, index) => {
    const style = `line-${index % STYLES}`;
    const path = shape("polyline", { points: line.points.map(([x, y]) => `${across(x)},${down(y)}`).join(" ") });
    const dots = line.points.flatMap(([x, y, tip]) =>
      tip ? shape("circle", { cx: across(x), cy: down(y), r: 4 }, shape("title", {}, tip)) : [],
    );
    chart.append(shape("g", { class: style }, path, ...dots));
    legend.append(element("li", {}, element("span", { className: `swatch ${style}` }), line.name));
  });
  container.replaceChildren(chart, legend);
}

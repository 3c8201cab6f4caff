import { element } from "../shared/dom.js";

/** Fills a table's body with text. @param {HTMLElement} body @param {unknown[][]} rows */
export function showRows(body, rows) {
  body.replaceChildren(
    ...rows.map((cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, String(cell))))),
  );
}

/** @param {string} colour @param {string} text */
export function legendItem(colour, text) {
  const swatch = element("span", { className: "swatch" });
  swatch.style.background = colour;
  return element("li", {}, swatch, text);
}

import { byId } from "../shared/dom.js";

const NAMES = ["brightness", "contrast"];

/** Wires the two sliders to everything of class `picture`, and remembers them. */
export function wireAdjustments() {
  for (const name of NAMES) {
    const slider = byId(name, HTMLInputElement);
    slider.value = localStorage.getItem(name) ?? slider.defaultValue;
    slider.addEventListener("input", apply);
    slider.addEventListener("dblclick", () => adjust(name, Number(slider.defaultValue) - slider.valueAsNumber));
  }
  apply();
}

/** @param {string} name @param {number} by */
export function adjust(name, by) {
  byId(name, HTMLInputElement).valueAsNumber += by;
  apply();
}

function apply() {
  const sliders = NAMES.map((name) => byId(name, HTMLInputElement));
  for (const { id, value } of sliders) localStorage.setItem(id, value);
  const filters = sliders.filter(({ value }) => value !== "100").map(({ id, value }) => `${id}(${value}%)`);
  document.documentElement.style.setProperty("--picture-filter", filters.join(" ") || "none");
}

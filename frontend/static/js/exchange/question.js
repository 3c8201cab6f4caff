import { element } from "../shared/dom.js";

/** @typedef {{text: string, topic: string, choices: string[]}} Question */

/** By topic, the label of each answer that it needs. @type {Record<string, Record<string, string>>} */
const ASKED = {
  crs: { crs: "EPSG code" },
  order: { order: "Order in the file" },
  columns: { lon_column: "Longitude or easting", lat_column: "Latitude or northing" },
  encoding: { encoding: "Encoding" },
  layer: { layer: "Read" },
  date_column: { date_column: "Date or year" },
};
/** @type {Record<string, string>} */
const SPELLED_OUT = { "lon,lat": "Longitude first", "lat,lon": "Latitude first" };

/** Fills the form with the question's fields. @param {HTMLFormElement} form @param {Question} question */
export function ask(form, { text, topic, choices }) {
  const fields = Object.entries(ASKED[topic]).map(([name, label]) => {
    const shared = { id: `answer-${name}`, name, required: true };
    const options = ["", ...choices].map((value) => element("option", { value }, SPELLED_OUT[value] ?? value));
    const input =
      topic === "crs"
        ? element("input", { ...shared, placeholder: "EPSG:32645" })
        : element("select", shared, ...options);
    return element("div", { className: "field" }, element("label", { htmlFor: shared.id }, label), input);
  });
  form.replaceChildren(element("p", { role: "alert" }, text), ...fields, element("button", {}, "Read it again"));
  form.hidden = false;
}

import { element, showFigures } from "../shared/dom.js";
import { CANNOT_TELL, firstSeenIn, keyOfRoof, otherKindOfChange, partsOf, textOf, usableDates } from "./answers.js";

/** @type {Record<string, string>} */
const FITS = { new: "New", old: "Old", in_between: "In between", unknown: "Unknown" };

/** The answers that have a key of their own, null where the roof does not allow one. @param {import("./types.js").Roof} roof */
export function shortcuts(roof) {
  return [
    { key: "o", label: "No reroof", answer: firstSeenIn(roof, usableDates(roof)[0]) },
    { key: "u", label: "Cannot tell", answer: CANNOT_TELL },
    {
      key: "g",
      label: partsOf(keyOfRoof(roof)).verdict === "built" ? "Reroofed" : "Built new",
      answer: otherKindOfChange(roof),
    },
    { key: "z", label: "As drafted", answer: keyOfRoof(roof) === roof.draft ? null : roof.draft },
  ];
}

/**
 * What the panel says of one roof, and the buttons that change it.
 * @param {import("./types.js").Subject} subject
 * @param {((answer: string) => void) | null} choose Null where nothing may be changed.
 */
export function card(subject, choose) {
  const { review, roof } = subject;
  const key = keyOfRoof(roof);
  const { age, fit } = review.answers[key];
  const figures = element("dl", { className: "figures roof-figures" });
  showFigures(figures, { [`Age on ${review.age_on}`]: age ? `${age} years` : "Unknown", "Solar fit": FITS[fit] });
  const drafted = `${textOf(subject, roof.draft)}${roof.draft === CANNOT_TELL ? "" : `, ${Math.round(100 * roof.confidence)}% sure`}`;
  const buttons = shortcuts(roof).map(({ key: letter, label, answer }) =>
    element(
      "button",
      { disabled: !answer, ariaPressed: String(answer === key), onclick: () => answer && choose?.(answer) },
      `${label} `,
      element("kbd", {}, letter.toUpperCase()),
    ),
  );
  return [
    element(
      "div",
      { role: "status" },
      element("p", { className: "roof-name", hidden: !roof.name }, roof.name),
      element("h2", { className: "roof-answer" }, textOf(subject)),
      element("p", { className: "help" }, `Draft: ${drafted}`),
    ),
    figures,
    element("div", { className: "tools", hidden: !choose }, ...buttons),
    ...roof.permits.toReversed().map((permit) => permitCard(permit, key, choose)),
  ];
}

/** @param {import("./types.js").Roof["permits"][number]} permit @param {string} chosen @param {((answer: string) => void) | null} choose */
function permitCard({ answer, description, distance_m }, chosen, choose) {
  const { after, permit } = partsOf(answer);
  const accept = { hidden: !choose, ariaPressed: String(answer === chosen), onclick: () => choose?.(answer) };
  return element(
    "div",
    { className: "permit" },
    element("h3", {}, `Permit ${permit}`),
    element("p", { className: "help" }, `Issued ${after}, ${distance_m} m from the pin`),
    element("p", { hidden: !description }, description),
    element("button", accept, "Accept its year ", element("kbd", {}, "P")),
  );
}

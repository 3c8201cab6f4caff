import { PinEditor } from "../review/pin-editor.js";
import { isMoved, isVisible } from "../review/pins.js";
import { Tools } from "../review/tools.js";
import { api } from "../shared/api.js";
import { byId, element } from "../shared/dom.js";
import { happening } from "./facts.js";

/** @typedef {import("../review/types.js").Pin} Pin */

const LINGER_MS = 400;
const MAX_EVENTS = 8;

/** @param {import("./approve.js").ViewParts} parts @returns {import("./approve.js").View} */
export function createView({ stage, onEdit }) {
  const container = element("div", { id: "map", className: "map", role: "application", ariaLabel: "The cell's pins" });
  stage.append(container);
  const editor = new PinEditor(container, { onEdit });
  editor.showDraft = true;
  new Tools(editor);
  const rings = L.layerGroup();
  editor.addEventListener("change", () => (editor.pinsHidden ? rings.remove() : rings.addTo(editor.map)));
  followPins(editor);
  return {
    pictures: (review) => [review.picture.url],
    show(review, { editable }) {
      editor.show(review);
      if (!editable) editor.steps = null;
      byId("tools").hidden = !editable;
      rings.clearLayers();
      for (const ring of ringsOf(review)) rings.addLayer(ring);
      editor.select(editor.pins.filter(({ id }) => id === new URLSearchParams(location.search).get("pin")));
      container.focus({ preventScroll: true });
    },
  };
}

/** Keeps the summary of changes fresh, and tells the story of the pin that is pointed at. @param {PinEditor} editor */
function followPins(editor) {
  let timer = 0;
  editor.addEventListener("change", () => {
    byId("changes").textContent = changesIn(editor.review?.pins.filter(isVisible) ?? []);
    byId("pin-story").hidden = true;
    clearTimeout(timer);
    const [pin, another] = editor.targets;
    if (!pin || another) return;
    timer = setTimeout(async () => {
      // A pin that was added a moment ago has no history yet.
      const events = await api(`/api/pins/${pin.id}/history/`).catch(() => null);
      if (!events || editor.targets[0] !== pin) return;
      byId("pin-history").replaceChildren(...events.slice(-MAX_EVENTS).map(happening));
      byId("pin-story").classList.toggle("high", editor.pointOf(pin).y > editor.map.getSize().y / 2);
      byId("pin-story").hidden = false;
    }, LINGER_MS);
  });
}

/** @param {Pin[]} pins */
function changesIn(pins) {
  const kept = pins.filter(({ deleted }) => !deleted);
  const changes = {
    added: kept.filter(({ origin }) => origin === "added"),
    moved: kept.filter((pin) => pin.origin !== "added" && isMoved(pin)),
    deleted: pins.filter(({ deleted }) => deleted),
    "marked other": kept.filter(({ kind }) => kind === "other"),
  };
  const counts = Object.entries(changes).flatMap(([name, { length }]) => (length ? `${length} ${name}` : []));
  return counts.length ? `From the draft: ${counts.join(", ")}` : "Unchanged from the draft";
}

/** Marks the places that the panel's warnings are about. @param {any} review */
function ringsOf(review) {
  /** @type {Pin[]} */
  const pins = review.pins;
  return [
    ...pins.filter((pin) => pin.unsure && !pin.deleted).map((pin) => ring(pin, "Unsure")),
    ...review.missed_checks.map((/** @type {Pin} */ place) => ring(place, "Missed check")),
    ...review.clashes.flatMap((/** @type {any} */ { after, pin, action }) => {
      const place =
        Number.isFinite(after?.lon) && Number.isFinite(after?.lat) ? after : pins.find(({ id }) => id === pin);
      return place ? ring(place, `Late ${action}`) : [];
    }),
  ];
}

/** @param {import("../review/types.js").Place} place @param {string} label */
function ring({ lon, lat }, label) {
  const marker = L.circleMarker([lat, lon], {
    radius: 18,
    color: "#ffd84d",
    weight: 2,
    fill: false,
    interactive: false,
  });
  return marker.bindTooltip(element("span", {}, label), { permanent: true, direction: "top", offset: [0, -18] });
}

/**
 * @typedef {object} Frame One capture of one roof.
 * @property {string} date A year, or a day where that is known.
 * @property {"missing" | "repeated" | null} flaw Why it is no evidence.
 * @property {number | null} p_change Since the last frame with no flaw.
 * @property {number} east_m How far from the pin the roof lies in it.
 * @property {number} north_m
 *
 * @typedef {object} Roof
 * @property {string} pin
 * @property {string} name
 * @property {number} lon
 * @property {number} lat
 * @property {number} block_id
 * @property {number} draft_id
 * @property {string} draft An answer's key.
 * @property {number} confidence
 * @property {boolean} plain Whether it may be confirmed on a sheet.
 * @property {Frame[]} frames
 * @property {number} crop_m
 * @property {{ answer: string, description: string, distance_m: number }[]} permits
 * @property {string} answer Empty until it is confirmed.
 *
 * @typedef {import("../review/types.js").Picture & { block_id: number, year: number, credit: string }} Capture
 *
 * @typedef {object} CellYears
 * @property {Roof[]} roofs
 * @property {Capture[]} captures
 * @property {Record<string, { text: string, age: string | null, fit: string }>} answers All that can be chosen, by key.
 * @property {string} age_on
 * @property {boolean} movable Whether its pins are imported sites, which have no other review to be moved in.
 * @typedef {import("../review/types.js").Review & CellYears} YearReview
 *
 * @typedef {{ review: YearReview, roof: Roof }} Subject A roof, with the review that it is in.
 * @typedef {(url: string) => string | undefined} SourceOf Where a picture can be shown from, once it has loaded.
 */

export {};

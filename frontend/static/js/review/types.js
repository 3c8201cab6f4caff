/**
 * @typedef {import("../shared/map.js").Box} Box
 * @typedef {{ lon: number, lat: number }} Place
 * @typedef {{ url: string, box: Box }} Picture
 *
 * @typedef {object} Review What a review of any kind holds.
 * @property {number} id
 * @property {string} state
 * @property {boolean} empty Whether it is shown many at a time.
 * @property {string} comment
 * @property {string} area
 * @property {number} cell
 * @property {string} tile
 * @property {Box} box
 * @property {[lon: number, lat: number][][]} land
 * @property {Picture} picture
 * @property {Picture} small_picture
 * @property {string} credit
 *
 * @typedef {object} Pin
 * @property {string} id
 * @property {number} lon
 * @property {number} lat
 * @property {string} origin
 * @property {number} origin_lon
 * @property {number} origin_lat
 * @property {number | null} confidence
 * @property {string} kind
 * @property {boolean} accepted
 * @property {boolean} unsure
 * @property {string} note
 * @property {string} name
 * @property {boolean} deleted
 *
 * @typedef {object} CellPins
 * @property {Pin[]} pins
 * @property {[lon: number, lat: number][]} hints
 * @property {(Place & { id: string })[]} neighbours
 * @property {number} sure A pin below this confidence is doubtful.
 * @property {string} flag
 * @property {string} flag_note
 * @typedef {Review & CellPins} PinReview
 *
 * @typedef {{ action: string, pin?: string | null, after?: Record<string, unknown> | null }} Step
 * @typedef {Step & { id: string }} Change
 */

/**
 * One cell, or a sheet of them. One key submits it.
 * @template {Review} [R=Review]
 * @typedef {{ key: string, sheet: boolean, reviews: R[] }} Screen
 */

export {};

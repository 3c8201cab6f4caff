import { ApiError } from "./api.js";

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page has no #${id} of that type`);
  return /** @type {T} */ (element);
}

/** What the template wrote with `json_script`. @param {string} id @returns {any} */
export function pageData(id) {
  return JSON.parse(byId(id).textContent ?? "");
}

/**
 * A new element. Children that are strings stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/** Fills a notice, or hides it when there is nothing to say. @param {HTMLElement} notice @param {string} text */
export function say(notice, text) {
  notice.textContent = text;
  notice.hidden = !text;
}

/** Runs a call to the server and shows in `notice` why it failed. @param {HTMLElement} notice @param {() => Promise<unknown>} call */
export async function attempt(notice, call) {
  try {
    await call();
    say(notice, "");
  } catch (error) {
    if (!(error instanceof ApiError)) console.error(error);
    say(notice, error instanceof ApiError ? error.message : "The server cannot be reached. Try again in a moment.");
  }
}

/** Fills a `dl.figures`, leaving out empty values. @param {HTMLElement} list @param {Record<string, string | false | 0>} figures */
export function showFigures(list, figures) {
  list.replaceChildren(
    ...Object.entries(figures).flatMap(([name, value]) =>
      value ? element("div", {}, element("dt", {}, name), element("dd", {}, value)) : [],
    ),
  );
}

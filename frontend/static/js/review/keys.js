/**
 * The name of a key that is meant for the page, such as "z", "mod+z" or "Enter". Typing has none.
 * @param {KeyboardEvent} event
 */
export function keyOf(event) {
  const typing = event.target instanceof Element && event.target.closest("input:not([type=range]), textarea, select");
  if (typing || event.altKey || event.defaultPrevented || document.querySelector("dialog[open]")) return "";
  return (event.ctrlKey || event.metaKey ? "mod+" : "") + plainKey(event);
}

/** Letters go by their place on keyboards of other scripts. @param {KeyboardEvent} event */
export function plainKey({ key = "", code }) {
  if (key.length !== 1) return key;
  return key > "~" && code.startsWith("Key") ? code.slice(3).toLowerCase() : key.toLowerCase();
}

/** Whether the focus is on something that Enter and Space press. @param {KeyboardEvent} event */
export function isOnControl({ target }) {
  return target instanceof Element && target.closest("a, button, summary") !== null;
}

/** A form's filled, enabled fields, as the API takes them. @param {HTMLFormElement} form */
export function valuesOf(form) {
  /** @type {Record<string, unknown>} */
  const values = Object.fromEntries([...new FormData(form)].filter(([name, value]) => value || name === "credit"));
  for (const box of form.querySelectorAll("input[type=checkbox][name]:enabled")) {
    if (box instanceof HTMLInputElement) values[box.name] = box.checked;
  }
  return values;
}

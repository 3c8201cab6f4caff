/** Sends the page's forms to the API, and then shows the page that the answer names or this one anew. */
import { api } from "../shared/api.js";
import { attempt, element } from "../shared/dom.js";

/** A file goes as form data. Checkboxes of one name become a list, which may be empty. @param {HTMLFormElement} form */
function bodyOf(form) {
  const data = new FormData(form);
  if (data.has("file")) return data;
  const lists = [...form.querySelectorAll("input")].filter((input) => input.type === "checkbox");
  return { ...Object.fromEntries(data), ...Object.fromEntries(lists.map(({ name }) => [name, data.getAll(name)])) };
}

/** @param {HTMLFormElement} form */
function sendToApi(form) {
  const problem = element("p", { className: "notice error", role: "alert", hidden: true });
  form.after(problem);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const button = /** @type {HTMLButtonElement} */ (form.querySelector("button"));
    button.disabled = true;
    await attempt(problem, async () => {
      const answer = await api(form.action, bodyOf(form));
      if (answer.runs) location.assign(`/training-runs/${answer.runs[0]}/`);
      else if (answer.url) location.assign(answer.url);
      else location.reload();
    });
    button.disabled = false;
  });
}

for (const form of document.forms) if (form.closest("main")) sendToApi(form);

import { api } from "../shared/api.js";
import { attempt, byId, say } from "../shared/dom.js";

const form = byId("upload", HTMLFormElement);
const file = byId("file", HTMLInputElement);

file.addEventListener("change", async () => {
  if (!file.files?.length) return;
  say(byId("uploading"), `Uploading ${file.files[0].name}…`);
  await attempt(byId("problem"), async () => {
    const { id } = await api(form.action, new FormData(form));
    location.assign(`/imports/${id}/`);
  });
  say(byId("uploading"), "");
  form.reset();
});

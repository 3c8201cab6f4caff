import { api } from "../shared/api.js";
import { attempt, byId, element } from "../shared/dom.js";

const PAGE = 24;

/**
 * Lists what can still be taken back.
 * @template {import("./types.js").Review} R
 * @param {import("./session.js").Session<R>} session
 */
export function showSubmissions(session) {
  const { project, kind } = session.link.settings;
  const [dialog, list, fault] = [byId("submissions", HTMLDialogElement), byId("submitted"), byId("submissions-fault")];

  /** @param {{ id: number, area: string, cell: number, submitted_at: string }} submission */
  function entry({ id, area, cell, submitted_at }) {
    const when = new Date(submitted_at).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
    const picture = element("img", { src: `/api/cells/${cell}/small-picture`, alt: "Take back", loading: "lazy" });
    const takeBack = async () => {
      session.takeBack(await api(`/api/reviews/${id}/`));
      dialog.close();
    };
    return element("button", { onclick: () => attempt(fault, takeBack) }, picture, `${area}, ${when}`);
  }

  async function loadMore() {
    const page = await api(`/api/projects/${project}/submissions/?kind=${kind}&skip=${list.children.length}`);
    list.append(...page.map(entry));
    byId("older-submissions").hidden = page.length < PAGE;
    byId("no-submissions").hidden = list.children.length > 0;
  }

  list.replaceChildren();
  byId("older-submissions").onclick = () => attempt(fault, loadMore);
  dialog.showModal();
  attempt(fault, loadMore);
}

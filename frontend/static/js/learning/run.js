import { api } from "../shared/api.js";
import { attempt, byId, pageData, say } from "../shared/dom.js";
import { number } from "../shared/format.js";
import { drawChart } from "./chart.js";

const POLL_MS = 1000;
/** @type {Record<string, [label: string, style: string]>} */
const STATES = {
  pending: ["Waiting", ""],
  running: ["Running", ""],
  done: ["Done", "success"],
  failed: ["Failed", "error"],
  cancelled: ["Cancelled", "warning"],
};

let unfinished = true;

async function refresh() {
  const run = await api(`/api/training-runs/${pageData("run-id")}/`);
  const [label, style] = STATES[run.state];
  unfinished = ["pending", "running"].includes(run.state);
  if (byId("state").textContent !== label) byId("state").textContent = label;
  byId("state").className = `badge ${style}`;
  byId("progress", HTMLProgressElement).value = run.done;
  byId("cancel").hidden = !unfinished;
  byId("resume").hidden = !run.can_resume;
  byId("no-worker").hidden = !unfinished || run.workers > 0;
  Object.assign(byId("result"), { hidden: run.state !== "done", href: `/models/${run.model}/` });
  say(byId("fault"), run.error);
  if (run.log && byId("log").textContent !== run.log) byId("log").textContent = run.log;
  byId("curve-card").hidden = run.curve.length < 2;
  if (run.curve.length) drawChart(byId("curve"), [{ name: "Loss", points: run.curve }], "Loss, by step", number);
}

while (unfinished) {
  await attempt(byId("problem"), refresh);
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

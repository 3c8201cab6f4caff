import { byId, pageData } from "../shared/dom.js";
import { drawChart } from "./chart.js";

const DAY_MS = 86_400_000;

drawChart(byId("history"), pageData("lines"), "Corrections per 100 roofs, by day and region", (day) =>
  new Date(day * DAY_MS).toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" }),
);

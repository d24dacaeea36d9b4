/** One result: its heading and downloads, its overview, and a tab for each of its tables. */

/** @import { Summary } from "types/results/report.d.ts" */
/** @import { PicturedReport } from "types/web/results.d.ts" */

import { counted, moment } from "../common/format.js";
import { hostFetch } from "../common/host.js";
import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { confirmed, notify } from "../common/notices.js";
import { saveFile } from "./downloads.js";
import { drawDuels, winnerChip } from "./duels.js";
import { drawGrid } from "./grid.js";
import { drawGuests } from "./guests.js";
import { drawOverview } from "./overview.js";
import { go, link, onPress, page, query } from "./page.js";
import { factLine, openChip, written } from "./parts.js";
import { drawQuestions } from "./questions.js";

const TABS = [
  { view: "guests", name: "Guests", draw: drawGuests },
  { view: "questions", name: "Questions", draw: drawQuestions },
  { view: "grid", name: "Grid", draw: drawGrid },
  { view: "duels", name: "Duels", draw: drawDuels },
];

/** @param {Summary} summary */
async function remove({ id, guests }) {
  const consequence = `The answers of ${
    counted(guests, "guest")
  } will be gone for good. Files that you have downloaded stay.`;
  if (!await confirmed("Delete this result?", consequence, "Delete")) return;
  await hostFetch(`api/results/${id}`, { method: "DELETE" });
  go({});
  notify("The result has been deleted.");
}

/** @param {Summary} summary */
const tools = (summary) =>
  html`
    <div class="row push tools">
      ${summary.under_way
        ? html`<button class="button" @click=${page.reload}>${icon("undo")}Refresh</button>`
        : nothing}
      <button class="button" @click=${onPress(() =>
        saveFile(summary, "export.xlsx", ".xlsx")
      )}>${icon("download")}Excel</button>
      <button class="button" @click=${onPress(() =>
        saveFile(summary, "export.csv", ".csv")
      )}>${icon("download")}CSV</button>
      <button class="button" @click=${() => print()}>${icon("print")}Print</button>
      <button class="button bare problem" @click=${onPress(() => remove(summary))}>${icon(
        "trash",
      )}Delete</button>
    </div>
  `;

/** @param {PicturedReport} shown */
function drawTabs(shown) {
  const { summary: { id }, duels } = shown.report;
  const tabs = TABS.filter(({ view }) => view !== "duels" || duels.length);
  const open = tabs.find(({ view }) => view === query("view")) ?? tabs[0];
  return html`
    <section class="card sheet ${open.view}">
      <nav class="tabs" aria-label="Parts of the result">
        ${tabs.map((tab) => link({ id, view: tab.view }, tab.name, "", tab === open))}
      </nav>
      <h2 class="unseen">${open.name}</h2>
      ${open.draw(shown)}
    </section>
  `;
}

/** @param {PicturedReport} shown */
export function drawResult(shown) {
  const { summary, questions } = shown.report;
  const facts = [
    moment(Date.parse(summary.played_at)),
    counted(summary.guests, "guest"),
    counted(summary.questions, "question"),
  ];
  return html`
    ${link({}, html`${icon("back")}All results`, "back")}
    <div class="row heading">
      <div>
        <p class="row eyebrow">${summary.activity_name}${openChip(summary)}${winnerChip(
          shown.report,
        )}</p>
        <h1 tabindex="-1">${written(summary.title)}</h1>
        <p class="quiet">${factLine(facts)}</p>
      </div>
      ${tools(summary)}
    </div>
    ${questions.length
      ? [drawOverview(shown.report), drawTabs(shown)]
      : html`<p class="card empty">No question has been scored.</p>`}
  `;
}

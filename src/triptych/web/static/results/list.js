/** The list of results, by day. */

/** @import { Summary } from "types/results/report.d.ts" */
/** @import { IconName } from "../common/icons.js" */

import { counted } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html } from "../common/lit.js";
import { shareBar } from "./charts.js";
import { link } from "./page.js";
import { factLine, openChip, written } from "./parts.js";

/** @type {Record<string, IconName>} */
const ICONS = { "homework": "home", "team-duel": "board", "tournament": "trophy" };

/** @param {Summary} summary */
const day = ({ played_at }) => new Date(played_at).toLocaleDateString([], { dateStyle: "full" });

/** @param {Summary} summary */
function entry(summary) {
  const time = new Date(summary.played_at).toLocaleTimeString([], { timeStyle: "short" });
  const facts = [
    summary.activity_name,
    time,
    counted(summary.guests, "guest"),
    counted(summary.questions, "question"),
  ];
  const content = html`
    <span class="badge ${summary.activity}">${icon(ICONS[summary.activity] ?? "question")}</span>
    <span class="naming">
      <span class="row"><b class="display">${written(summary.title)}</b>${openChip(summary)}</span>
      <span class="quiet">${factLine(facts)}</span>
    </span>
    ${shareBar(summary.counts)}<span class="unseen">right</span>
  `;
  return html`<li>${link({ id: summary.id }, content, "card entry")}</li>`;
}

/** @param {Summary[]} summaries newest first */
export function drawList(summaries) {
  if (!summaries.length) {
    return html`
      <section class="card stack empty rise">
        <span class="badge">${icon("chart")}</span>
        <h1 tabindex="-1">No results yet</h1>
        <p
          class="quiet">Each quiz, homework, team duel and tournament is kept here until you delete it.</p>
        <a class="button primary" href="host">${icon("play")}Go to the party</a>
      </section>
    `;
  }
  const days = summaries.map(day);
  return html`
    <h1 tabindex="-1">Results</h1>
    ${[...new Set(days)].map((heading) =>
      html`
        <h2 class="eyebrow">${heading}</h2>
        <ul class="plain entries rise">${summaries.filter((_, index) => days[index] === heading)
          .map(entry)}</ul>
      `
    )}
  `;
}

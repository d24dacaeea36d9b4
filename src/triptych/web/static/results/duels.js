/** Who won a result's duels, and their replays. */

/** @import { DuelStanding } from "types/results/record.d.ts" */
/** @import { Report } from "types/results/report.d.ts" */
/** @import { PicturedReport } from "types/web/results.d.ts" */

import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { saveFile } from "./downloads.js";
import { onPress } from "./page.js";
import { placeBadge, written } from "./parts.js";

/** Whether one team or player is ahead of all the others. @param {DuelStanding[]} standings */
const hasLeader = (standings) => standings[1]?.place > 1;

/** @param {Report} report */
export function winnerChip({ summary, standings }) {
  if (summary.under_way || !hasLeader(standings)) return nothing;
  return html`<span class="chip gold">${icon("trophy")}Won by ${written(standings[0].name)}</span>`;
}

/** @param {PicturedReport} shown */
export function drawDuels({ report: { summary, duels, standings } }) {
  const lines = standings.map(({ place, name, detail }) =>
    html`<li>${placeBadge(place, hasLeader(standings))}<b>${
      written(name)
    }</b><span class="quiet">${detail}</span></li>`
  );
  const buttons = duels.map((title, index) => {
    const save = () => saveFile(summary, `duels/${index + 1}`, ` duel ${index + 1}.replay`);
    return html`<li><button class="button" @click=${onPress(save)}>${icon("download")}${
      written(title)
    }</button></li>`;
  });
  return html`
    <ol class="plain standings" aria-label="Standings">${lines}</ol>
    <p
      class="quiet paging">Download a duel's replay, and watch it with <code>triptych replay watch FILE</code>.</p>
    <ul class="plain replays">${buttons}</ul>
  `;
}

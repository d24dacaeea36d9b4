/** The replays of a result's duels. */

/** @import { PicturedReport } from "types/web/results.d.ts" */

import { icon } from "../common/icons.js";
import { html } from "../common/lit.js";
import { saveFile } from "./downloads.js";
import { onPress } from "./page.js";
import { written } from "./parts.js";

/** @param {PicturedReport} shown */
export function drawDuels({ report: { summary, duels } }) {
  const buttons = duels.map((title, index) => {
    const save = () => saveFile(summary, `duels/${index + 1}`, ` duel ${index + 1}.replay`);
    return html`<li><button class="button" @click=${onPress(save)}>${icon("download")}${
      written(title)
    }</button></li>`;
  });
  return html`
    <p
      class="quiet paging">Download a duel's replay, and watch it with <code>triptych replay watch FILE</code>.</p>
    <ul class="plain replays">${buttons}</ul>
  `;
}

/** A tournament's table on the projector. */

import { figure } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { badge } from "../common/question.js";

/** @import { TableLine } from "types/party/duels/views.d.ts" */

const ROWS = 11;
const COLUMNS = 3;

export const MOST_LINES = ROWS * COLUMNS;

/** @param {TableLine} line @param {number} index @param {boolean} full */
const row = ({ seat, name, place, score, won, drawn, lost, opposition, points }, index, full) =>
  html`
    <tr class=${won + drawn ? `place-${place}` : ""} .style=${`--index: ${index}`}>
      <td class="number place">${won + drawn + lost ? place : "–"}</td>
      <th scope="row"><div>${badge(seat)}<bdi>${name}</bdi></div></th>
      ${full
        ? [won, drawn, lost, opposition, figure(points)].map((value) =>
          html`<td class="quiet">${value}</td>`
        )
        : nothing}
      <td class="number score">${score}</td>
    </tr>
  `;

/** @param {TableLine[]} lines @param {boolean} full with every figure, and not only the score */
function table(lines, full) {
  const more = full ? ["Won", "Drawn", "Lost", "Tie-break", "Points"] : [];
  return html`
    <table class="league ${full ? "full" : ""}">
      <thead class="eyebrow">
        <tr>
          <th><span class="unseen">Place</span></th><th>Player</th>
          ${more.map((name) => html`<th>${name}</th>`)}<th>Score</th>
        </tr>
      </thead>
      <tbody>${lines.map((line, index) => row(line, index, full))}</tbody>
    </table>
  `;
}

/** Draw the top of the table, to go beside the live boards. @param {TableLine[]} lines */
export const leaders = (lines) => table(lines.slice(0, ROWS), false);

/**
 * Draw lines in as few columns as hold `places` of them.
 * @param {TableLine[]} lines
 * @param {number} places
 */
export function wholeTable(lines, places) {
  const columns = Math.ceil(places / ROWS);
  const rows = Math.ceil(places / columns);
  const parts = Array.from({ length: columns }, (_, at) => lines.slice(at * rows, (at + 1) * rows));
  return html`
    <div class="leagues ${places <= 6 ? "short" : ""}" .style=${`--columns: ${columns}`}>
      ${parts.map((part) => part.length ? table(part, columns === 1) : nothing)}
    </div>
  `;
}

/** The end of an activity: a guest's place, the winners, and what they missed. */

import { figure, ordinal } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { misses } from "./misses.js";
import { tallies } from "./parts.js";

/** @import { GuestPodium, Standing } from "types/party/views.d.ts" */

const MEDALS = 3;

/** @param {Standing | null} standing */
function title(standing) {
  if (!standing) return "All done!";
  return standing.place === 1 && standing.points
    ? "You won!"
    : `You came ${ordinal(standing.place)}`;
}

/** @param {Standing | null} standing */
function stamp(standing) {
  const place = standing?.points && standing.place <= MEDALS ? standing.place : 0;
  return html`<div class="stamp pop place-${place}">${icon(place ? "trophy" : "check")}</div>`;
}

/** @param {Standing} winner */
const line = ({ place, name, points }) =>
  html`
    <li>
      <span class="number place-${place}">${place}</span>
      <bdi>${name}</bdi>
      <span class="number push">${figure(points)}</span>
    </li>
  `;

/** @param {GuestPodium} screen */
export function draw({ standing, points, right, asked, podium, misses: missed }) {
  const winners = html`<ol class="winners card" aria-label="The winners">${podium.map(line)}</ol>`;
  return html`
    <div class="middle">
      ${stamp(standing)}
      <h1>${title(standing)}</h1>
      ${tallies({ "Points": figure(points), "Right": `${right} of ${asked}` })}
      ${podium.length ? winners : nothing}
    </div>
    ${misses(missed)}
  `;
}

/** The end of an activity: a guest's place, the winners, and what they missed. */

import { figure, ordinal } from "../common/format.js";

import { html, nothing } from "../common/lit.js";
import { misses } from "./misses.js";
import { medal, tally } from "./parts.js";

/** @import { GuestPodium, Standing } from "types/party/views.d.ts" */

/** @param {Standing | null} standing */
function title(standing) {
  if (!standing) return "All done!";
  return standing.place === 1 && standing.points
    ? "You won!"
    : `You came ${ordinal(standing.place)}`;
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
      ${medal(points ? standing?.place : 0)}
      <h1>${title(standing)}</h1>
      <dl class="tallies card">
        ${tally("Points", figure(points))} ${tally("Right", `${right} of ${asked}`)}
      </dl>
      ${podium.length ? winners : nothing}
    </div>
    ${misses(missed)}
  `;
}

/** The end of an activity: a guest's place, the winners, and what they missed. */

import { figure, ordinal } from "../common/format.js";
import { icon } from "../common/icons.js";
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
  html`<li><span class="number place-${place}">${place}</span><bdi>${name}</bdi><span class="number push">${
    figure(points)
  }</span></li>`;

/** @param {GuestPodium} screen */
export const draw = (screen) =>
  html`
    <div class="middle verdict right">
      ${screen.standing
        ? medal(screen.standing.place)
        : html`<div class="stamp pop">${icon("check")}</div>`}
      <h1>${title(screen.standing)}</h1>
      <dl class="tallies card">${tally("Points", figure(screen.points))}${tally(
        "Right",
        `${screen.right} of ${screen.asked}`,
      )}</dl>
      ${screen.podium.length
        ? html`<ol class="winners card" aria-label="The winners">${screen.podium.map(line)}</ol>`
        : nothing}
    </div>
    ${misses(screen.misses)}
  `;

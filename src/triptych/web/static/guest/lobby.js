/** The wait for the next activity. */

import { figure, ordinal } from "../common/format.js";
import { waiting } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { badge } from "../common/question.js";
import { misses } from "./misses.js";
import { tally } from "./parts.js";

/** @import { Page } from "../common/screens.js" */
/** @import { GuestView } from "types/party/pages.d.ts" */
/** @import { GuestLobby, Standing } from "types/party/views.d.ts" */

/** @param {Standing} standing */
const overall = ({ place, points }) =>
  html`
    <dl class="tallies card">
      ${tally("Overall", ordinal(place))} ${tally("In total", figure(points))}
    </dl>
  `;

/** @param {GuestLobby} screen @param {Page<GuestView>} page */
export const draw = ({ standing, misses: missed }, { view }) =>
  html`
    <div class="middle">
      <div class="portrait pop">${badge(view.seat)}</div>
      <h1>${standing ? "Ready for more?" : "You are in!"}</h1>
      ${standing
        ? overall(standing)
        : html`<p class="display own-name written" dir="auto" .textContent=${view.name}></p>`}
      <p class="quiet">Waiting for the host to start</p>
      ${missed.length ? nothing : waiting}
    </div>
    ${misses(missed)}
  `;

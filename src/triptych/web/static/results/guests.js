/** The table of guests. */

/** @import { GuestRow } from "types/results/report.d.ts" */
/** @import { PicturedReport } from "types/web/results.d.ts" */

import { figure } from "../common/format.js";
import { html } from "../common/lit.js";
import { shareBar } from "./charts.js";
import { guestTable, sortingHeading } from "./guest_table.js";
import { duration, guestLink, OUTCOMES, placeBadge } from "./parts.js";

/** @param {GuestRow} guest */
const row = (guest) =>
  html`
    <tr>
      <td>${placeBadge(guest.place, guest.points > 0)}</td>
      <th scope="row">${guestLink(guest)}</th>
      <td class="number figure">${figure(guest.points)}</td>
      <td>${shareBar(guest.counts)}</td>
      ${OUTCOMES.map((outcome) =>
        html`<td class="figure ${guest.counts[outcome] ? "" : "quiet"}">${
          guest.counts[outcome]
        }</td>`
      )}
      <td class="figure">${duration(guest.time_ms)}</td>
    </tr>
  `;

/** @param {PicturedReport} shown */
export const drawGuests = ({ report }) =>
  guestTable(report.guests, "Guests", (rows) =>
    html`
      <table class="guest-rows">
        <thead>
          <tr>
            ${sortingHeading("Place")}${sortingHeading("Name")}${sortingHeading("Points", "figure")}
            ${sortingHeading("Share right")}
            ${["Right", "Wrong", "Unanswered", "Time"].map((by) => sortingHeading(by, "figure"))}
          </tr>
        </thead>
        <tbody>${rows.map(row)}</tbody>
      </table>
    `);

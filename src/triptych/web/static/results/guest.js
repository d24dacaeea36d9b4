/** One guest's answers, as a page that can be printed and handed to them. */

/** @import { Cell, GuestRow } from "types/results/report.d.ts" */
/** @import { PicturedReport } from "types/web/results.d.ts" */

import { figure, moment, ordinal } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { ring } from "./charts.js";
import { sorted } from "./guest_table.js";
import { link, query } from "./page.js";
import { asAsked, duration, explanation, mark, picture, tally, written } from "./parts.js";

/** @param {GuestRow} guest @param {PicturedReport} shown */
function answers(guest, { report, pictures }) {
  const questions = asAsked(report.questions);
  /** @param {Cell} cell */
  function answer([number, outcome, option, time_ms, points]) {
    const question = questions[number - 1], isMissed = outcome !== "right";
    return html`
      <li class="answer">
        ${mark(outcome)}
        <div>
          <h3><span class="unseen">${outcome}:</span>${number}. ${written(question.text)}</h3>
          ${picture(question, pictures)}
          <p>
            ${option === null
              ? "No answer"
              : html`<span class="quiet">Chose</span> ${written(question.options[option])}`}
            ${isMissed
              ? html`
                <span
                  class="correction"><span class="quiet">Right answer</span> <b class="good">${written(
                    question.options[question.answer],
                  )}</b></span>
              `
              : nothing}
          </p>
          ${isMissed ? explanation(question) : nothing}
        </div>
        <p class="figure">
          <b class="number">${figure(points)}<span class="unseen">points</span></b><br>
          <span class="quiet">${option === null ? nothing : duration(time_ms)}</span>
        </p>
      </li>
    `;
  }
  const counted = guest.cells.filter(([number]) => !questions[number - 1].void);
  if (!counted.length) return html`<p class="empty">No answers yet.</p>`;
  return html`<ol class="plain">${counted.map(answer)}</ol>`;
}

/** @param {string} name @param {string} value */
const fact = (name, value) =>
  html`
    <div>
      <dt class="eyebrow">${name}</dt>
      <dd class="number">${value}</dd>
    </div>
  `;

/** @param {GuestRow} guest @param {PicturedReport} shown */
export function drawGuest(guest, shown) {
  const { summary, guests } = shown.report, result = { id: summary.id, view: query("view") };
  const order = sorted(guests), at = order.indexOf(guest);
  /** @param {string} label @param {GuestRow | undefined} other */
  const step = (label, other) =>
    other ? link({ ...result, guest: other.name }, label, "button") : nothing;
  return html`
    ${link(result, html`${icon("back")}All guests`, "back")}
    <div class="row heading">
      <div>
        <p class="eyebrow">${summary.activity_name}</p>
        <h1 tabindex="-1">${written(guest.name)}</h1>
        <p class="quiet">${written(summary.title)} · ${moment(Date.parse(summary.played_at))}</p>
      </div>
      <div class="row push tools">
        ${step("Previous guest", order[at - 1])}${step("Next guest", order[at + 1])}
        <button class="button" @click=${() => print()}>${icon("print")}Print</button>
      </div>
    </div>
    <div class="card total own">
      ${ring(guest.counts)}${tally(guest.counts)}
      <dl>
        ${fact("Place", `${ordinal(guest.place)} of ${figure(guests.length)}`)}
        ${fact("Points", figure(guest.points))}${fact("Time", duration(guest.time_ms))}
      </dl>
    </div>
    <section class="card sheet"><h2 class="unseen">Answers</h2>${answers(guest, shown)}</section>
  `;
}

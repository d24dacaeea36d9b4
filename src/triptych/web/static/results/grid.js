/** The grid of guests against questions. */

/** @import { Cell, GuestRow, QuestionRow } from "types/results/report.d.ts" */
/** @import { PicturedReport } from "types/web/results.d.ts" */

import { html, nothing } from "../common/lit.js";
import { guestTable, sortingHeading } from "./guest_table.js";
import { asAsked, guestLink, mark, OUTCOMES, percent } from "./parts.js";

const MANY_QUESTIONS = 20;

/** @param {QuestionRow} question @param {Cell[]} cells */
function square(question, cells) {
  const marks = cells.map(([, outcome, option]) => {
    const chosen = option === null ? "no answer" : question.options[option];
    const hint = `${question.number}. ${question.text}\n${chosen}`;
    return html`<span class="mark ${question.void ? "void" : outcome}" role="img" aria-label=${
      question.void ? "void" : outcome
    } title=${hint}></span>`;
  });
  return html`<td>${marks}</td>`;
}

/** @param {GuestRow} guest @param {QuestionRow[]} questions in the order asked */
function row(guest, questions) {
  const cells = questions.map(() => /** @type {Cell[]} */ ([]));
  for (const cell of guest.cells) cells[cell[0] - 1].push(cell);
  return html`
    <tr>
      <th scope="row">${guestLink(guest)}</th>
      <td class="number figure">${percent(guest.counts)}</td>
      ${questions.map((question, index) => square(question, cells[index]))}
    </tr>
  `;
}

/** @param {QuestionRow} question @param {boolean} isHard */
const heading = (question, isHard) =>
  html`
    <th scope="col" class=${isHard ? "hard" : nothing} title=${question.text}>
      <b class="number">${question.number}</b>
      <small>${question.void ? "void" : percent(question.counts)}</small>
    </th>
  `;

/** @param {PicturedReport} shown */
export function drawGrid({ report }) {
  const questions = asAsked(report.questions);
  /** @param {GuestRow[]} rows */
  const table = (rows) =>
    html`
      <table class="squares ${questions.length > MANY_QUESTIONS
        ? "dense"
        : ""}" .style=${`--columns: ${questions.length}`}>
        <thead>
          <tr>
            ${sortingHeading("Name")}${sortingHeading("Share right", "figure")}
            ${questions.map((each) => heading(each, report.most_missed.includes(each.number)))}
          </tr>
        </thead>
        <tbody>${rows.map((guest) => row(guest, questions))}</tbody>
      </table>
    `;
  return html`
    <ul class="plain row key quiet">
      ${OUTCOMES.map((outcome) => html`<li>${mark(outcome)}${outcome}</li>`)}
      <li>An empty square was not asked.</li>
    </ul>
    ${guestTable(report.guests, "Guests against questions", table)}
  `;
}
